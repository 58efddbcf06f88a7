// Time: a steady clock for intervals, and the calendar for dates.
#pragma once

#include <stdint.h>

// From an arbitrary start; never goes back.
int64_t clock_now_ns(void);

static inline int64_t clock_now_ms(void) {
    return clock_now_ns() / 1000000;
}

// Seconds since 1970.
int64_t clock_wall_seconds(void);

// Ends early at Ctrl-C (see interrupt.h).
void clock_sleep_ms(int64_t milliseconds);
