// Who is talking, and at what table.
#pragma once

#include <stdbool.h>

typedef struct {
    int seat;
    int seat_count;
    const char *const *names; // by seat; it or any name may be NULL
    bool by_night;            // to the pack
} Speaker;
