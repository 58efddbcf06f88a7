// Sixteen small numbers handled as one, so that sixteen games can be played side by side.
// The compiler's vector types make each operator a single instruction on x86-64 and Arm.
// A comparison gives YES or NO in each lane; `&`, `|` and `~` then serve as and, or and not.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum {
    LANE_COUNT = 16,
    LANE_YES = -1,
    LANE_NO = 0,
};

typedef signed char Lanes __attribute__((vector_size(LANE_COUNT)));
typedef unsigned char UnsignedLanes __attribute__((vector_size(LANE_COUNT)));

static inline Lanes lanes_all(int value) {
    return (Lanes){0} + (signed char)value;
}

// `condition ? yes : no` in each lane.
static inline Lanes lanes_if(Lanes condition, Lanes yes, Lanes no) {
    return (condition & yes) | (~condition & no);
}

// The smaller in each lane, both read as unsigned: YES is the highest of all.
static inline Lanes lanes_min(Lanes a, Lanes b) {
    UnsignedLanes x = (UnsignedLanes)a;
    UnsignedLanes y = (UnsignedLanes)b;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        x[lane] = x[lane] < y[lane] ? x[lane] : y[lane];
    }
    return (Lanes)x;
}

static inline bool lanes_any(Lanes condition) {
    uint64_t halves[2];
    memcpy(halves, &condition, sizeof halves);
    return (halves[0] | halves[1]) != 0;
}
