#include "sim/fairness.h"

#include "match/estimate.h"

#include <math.h>

static Rate village_share(const Totals *totals) {
    uint64_t village = totals->wins[RESULT_VILLAGE];
    return rate_of(village, village + totals->wins[RESULT_WOLVES]);
}

double fairness_tilt(const Totals *totals) {
    return totals->games > 0 ? wins_tilt(totals->wins) : INFINITY;
}

bool fairness_is_even(const Totals *totals) {
    return wins_are_even(totals->wins);
}

bool fairness_is_clearly_better(const Totals *totals, const Totals *other) {
    Rate share = village_share(totals);
    Rate others = village_share(other);
    double farthest = fmax(0.5 - share.low, share.high - 0.5);
    double others_nearest = fmax(others.low - 0.5, 0.5 - others.high);
    return farthest < others_nearest;
}
