// A dragon's morale to two decimals, the same on every C library.
#pragma once

#include <stdbool.h>

// Both round the double's exact value. They differ only when that lies exactly halfway.
typedef enum {
    MORALE_PRINTF,  // to the even digit, as glibc does: 1/8 is 0.12
    MORALE_WINDOWS, // up, as the course's handout has it: 1/8 is 0.13
} MoraleRounding;

// `morale` is from 0 to 20 million.
int morale_hundredths(double morale, MoraleRounding rounding);

// Whether left/cost is halfway between two hundredths on paper, where programs part ways.
static inline bool morale_is_halfway(int left, int cost) {
    return 200LL * left % (2LL * cost) == cost;
}
