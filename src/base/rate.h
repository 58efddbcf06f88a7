// A rate measured by counting, with its 95% interval.
#pragma once

#include <stdint.h>

typedef struct {
    double value;
    double low;
    double high;
} Rate;

// Wilson's interval, which stays honest near 0 and 1. With no trials it is the whole of [0, 1].
Rate rate_of(uint64_t hits, uint64_t trials);
