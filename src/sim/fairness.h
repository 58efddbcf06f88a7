// How near a deck's games come to even. Only the village's and the wolves' wins count.
#pragma once

#include "sim/totals.h"

// 0 if the two win equally often, up to 1 if one of them never does; infinite with no games.
double fairness_tilt(const Totals *totals);

// Whether each has 45% to 55% of their wins.
bool fairness_is_even(const Totals *totals);

// Whether all of one's 95% interval is nearer to even than any of the other's.
bool fairness_is_clearly_better(const Totals *totals, const Totals *other);
