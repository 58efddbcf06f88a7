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

void evidence_add_quota(Evidence *evidence, Quota quota) {
    int known = seats_count(quota.among & evidence->wolves);
    int open = seats_count(quota.among & evidence->open);
    int unplaced = evidence->size - seats_count(evidence->wolves);
    int elsewhere = seats_count(evidence->open) - open;
    int least = known + (unplaced > elsewhere ? unplaced - elsewhere : 0);
    int most = known + (open <= unplaced ? open : unplaced + evidence->may_grow);
    bool can_matter = quota.weight != 0 && open > 0 && (least < quota.least || most > quota.most);
    if (can_matter && evidence->quota_count < MAX_QUOTAS) {
        evidence->quotas[evidence->quota_count++] = quota;
    }
}
