// Who is talking, and at what table.
#pragma once

#include "base/seats.h"

#include <stdbool.h>

typedef struct {
    int seat;
    int seat_count;
    const char *const *names; // by seat; it or any name may be NULL
    bool by_night;            // to the pack
    // Whom others have called checked. Saying so again is no check, unless he claims it or the
    // card.
    Seats said_wolf;
    Seats said_good;
    Seats own_checks; // that he has reported before
    int nights;       // so far, each good for one check; 0 if unknown
} Speaker;
