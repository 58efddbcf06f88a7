// Picking seats by a value for each.
#pragma once

#include "base/rng.h"
#include "base/seats.h"

// The seat with the highest or lowest value, near ties being drawn. NO_SEAT if there is none.
int pick_highest(const float *values, Seats among, Rng *rng);
int pick_lowest(const float *values, Seats among, Rng *rng);

// Those of `seats` who are among `to`, if any are.
static inline Seats seats_narrow(Seats seats, Seats to) {
    return (seats & to) ? seats & to : seats;
}

// Those whose value is above or below a limit.
Seats seats_above(const float *values, Seats among, float limit);
Seats seats_below(const float *values, Seats among, float limit);

static inline bool chance(Rng *rng, double probability) {
    return rng_unit(rng) < probability;
}
