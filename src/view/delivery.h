// Works out how a line of talk follows on from the earlier ones. It uses only what all who hear
// the line have heard, so every listener gets the same words, and they give nothing away.
#pragma once

#include "view/log.h"

enum {
    MANNER_COUNT = 4
};

// Which of the catalogue's manners of speaking the seat has, from 0. Neighbours differ.
static inline int manner_of(int seat) {
    return seat % MANNER_COUNT;
}

// For talk to `audience` that comes after the `count` entries. A night counts as a day of its own.
Delivery delivery_after(const LogEntry *entries, size_t count, const Talk *talk, Seats audience);
