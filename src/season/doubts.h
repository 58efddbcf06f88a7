// The names to ask the host about: close to an earlier one, and never at one table with it.
#pragma once

#include "season/club.h"

enum {
    MAX_DOUBTS = 20
};

// The texts are the club's.
typedef struct {
    const char *name;
    const char *known; // what the earlier one's bearer goes by
} NameDoubt;

// At most one for each person, the latest to play first. Returns how many.
int doubts_find(const Club *club, NameDoubt doubts[static MAX_DOUBTS]);

// Whether any name of the one person is close to any of the other's. It needs only the book.
bool doubt_is_fair(People *people, const char *name, const char *other);
