#include "bots/belief/evidence.h"

#include <string.h>

void evidence_gather(Evidence *evidence, const Notes *notes, Sight sight, const float *weights) {
    size_t rows = (size_t)notes->view.seat_count + 1;
    memset(evidence->lone, 0, sizeof evidence->lone);
    memset(evidence->pair, 0, rows * sizeof evidence->pair[0]);
    evidence->quota_count = 0;
    evidence->growth = 0;
    evidence_deduce(evidence, notes, sight);
    evidence_observe(evidence, notes, sight, weights);
}
