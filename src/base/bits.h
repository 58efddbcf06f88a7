// Sets of up to 64 small numbers, for the types that are wider than a set of seats.
#pragma once

#include <stdint.h>

static inline int bits_count(uint64_t bits) {
    return __builtin_popcountll(bits);
}

// The member with `index` lower ones in the set, or 0 if there is none.
static inline int bits_nth(uint64_t bits, int index) {
    for (; index > 0; index--) {
        bits &= bits - 1;
    }
    return bits ? __builtin_ctzll(bits) : 0;
}

// The lowest member above `number`, or 0 if there is none.
static inline int bits_above(uint64_t bits, int number) {
    uint64_t above = bits >> number >> 1;
    return above ? number + 1 + __builtin_ctzll(above) : 0;
}
