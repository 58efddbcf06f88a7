// The seeded generator (SplitMix64). It is ours so that a seed means the same on every machine.
// Live deals and tokens use the system's entropy instead.
#pragma once

#include "base/bits.h"
#include "base/seats.h"

#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

static inline uint64_t rng_mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

static inline uint64_t rng_next(Rng *rng) {
    rng->state += 0x9E3779B97F4A7C15U;
    return rng_mix(rng->state);
}

// One of a game's independent streams. Totals never depend on which thread plays which game.
static inline Rng rng_stream(uint64_t run_seed, uint64_t game_number, uint64_t stream) {
    Rng run = {run_seed};
    Rng game = {rng_next(&run) + game_number};
    return (Rng){rng_mix(rng_next(&game) + stream)};
}

// Exactly uniform in [0, bound), by Lemire's method. `bound` is at least 1.
static inline uint32_t rng_below(Rng *rng, uint32_t bound) {
    uint64_t product = (rng_next(rng) >> 32) * bound;
    while (__builtin_expect((uint32_t)product < bound, 0) && (uint32_t)product < -bound % bound) {
        product = (rng_next(rng) >> 32) * bound;
    }
    return (uint32_t)(product >> 32);
}

static inline bool rng_coin(Rng *rng) {
    return rng_next(rng) >> 63;
}

// Uniform in [0, 1).
static inline double rng_unit(Rng *rng) {
    return (double)(rng_next(rng) >> 11) * 0x1p-53;
}

// A uniform member of the set, or NO_SEAT if it is empty. Drawing a few bits until they name a
// member is exact, and cheaper than counting the set.
static inline int rng_seat(Rng *rng, Seats seats) {
    if (!seats_several(seats)) {
        return seats_first(seats);
    }
    uint64_t mask = seats >> 16 ? 31 : 15;
    for (;;) {
        uint64_t bits = rng_next(rng);
#pragma GCC unroll 12
        for (int used = 0; used < 60; used += 5) {
            int seat = (int)(bits >> used & mask);
            if (seats_has(seats, seat)) {
                return seat;
            }
        }
    }
}

// The same, of a set of up to 64.
static inline int rng_member(Rng *rng, uint64_t bits) {
    return bits >> 32 ? bits_nth(bits, (int)rng_below(rng, (uint32_t)bits_count(bits)))
                      : rng_seat(rng, (Seats)bits);
}
