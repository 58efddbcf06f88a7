#include "sim/fairness.h"

#include <math.h>

static const double EVEN_TILT = 0.1;

static Rate village_share(const Totals *totals) {
    uint64_t village = totals->wins[RESULT_VILLAGE];
    return rate_of(village, village + totals->wins[RESULT_WOLVES]);
}

double fairness_tilt(const Totals *totals) {
    double village = (double)totals->wins[RESULT_VILLAGE];
    double wolves = (double)totals->wins[RESULT_WOLVES];
    if (totals->games == 0) {
        return INFINITY;
    }
    return village + wolves > 0 ? fabs(village - wolves) / (village + wolves) : 1;
}

bool fairness_is_even(const Totals *totals) {
    return fairness_tilt(totals) <= EVEN_TILT;
}

bool fairness_is_clearly_better(const Totals *totals, const Totals *other) {
    Rate share = village_share(totals);
    Rate others = village_share(other);
    double farthest = fmax(0.5 - share.low, share.high - 0.5);
    double others_nearest = fmax(others.low - 0.5, 0.5 - others.high);
    return farthest < others_nearest;
}
