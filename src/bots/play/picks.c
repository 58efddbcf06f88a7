#include "bots/play/picks.h"

static const float NEAR_TIE = 0.002F;

Seats seats_above(const float *values, Seats among, float limit) {
    Seats found = 0;
    FOR_EACH_SEAT (seat, among) {
        found |= (Seats)(values[seat] > limit) << seat;
    }
    return found;
}

Seats seats_below(const float *values, Seats among, float limit) {
    return among & ~seats_above(values, among, limit);
}

int pick_highest(const float *values, Seats among, Rng *rng) {
    float best = values[seats_first(among)];
    FOR_EACH_SEAT (seat, among) {
        best = values[seat] > best ? values[seat] : best;
    }
    return rng_seat(rng, seats_above(values, among, best - NEAR_TIE));
}

int pick_lowest(const float *values, Seats among, Rng *rng) {
    float best = values[seats_first(among)];
    FOR_EACH_SEAT (seat, among) {
        best = values[seat] < best ? values[seat] : best;
    }
    return rng_seat(rng, seats_below(values, among, best + NEAR_TIE));
}
