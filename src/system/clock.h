// Time: a steady clock for intervals, and the calendar for dates.
#pragma once

#include <stdint.h>

enum {
    CLOCK_DATE_SIZE = 32,
};

// From an arbitrary start; never goes back.
int64_t clock_now_ns(void);

static inline int64_t clock_now_ms(void) {
    return clock_now_ns() / 1000000;
}

// Seconds since 1970.
int64_t clock_wall_seconds(void);

// "2025-01-31 19:05", in the user's time zone. Returns `date`.
const char *clock_format_date(char date[static CLOCK_DATE_SIZE], int64_t wall_seconds);

// Ends early at Ctrl-C (see interrupt.h).
void clock_sleep_ms(int64_t milliseconds);
