// Players' names and speeches, made safe to show, save and speak. Cleaning trims the text, turns
// each run of blanks or line breaks into one space, and drops control and direction codes.
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/seats.h"

enum {
    NAME_MAX_CHARACTERS = 40,
    NAME_SIZE = NAME_MAX_CHARACTERS * 4 + 1,
    SPEECH_MAX_CHARACTERS = 4000,
    SPEECH_SIZE = SPEECH_MAX_CHARACTERS * 4 + 1,
};

// Refuses a name that is too long or has nothing visible in it. The error has no line.
bool name_clean(char name[static NAME_SIZE], const char *text, Error *error);

// Appends the speech, which may be empty; nothing if it is too long. The error has no line.
bool speech_clean(Buffer *out, const char *text, Error *error);

// Appends what two names share if they differ only in case, width, spaces or invisible characters.
void name_key(Buffer *out, const char *name);

// Whether the names have the same key, and so may not sit at one table.
bool name_same(const char *a, const char *b);

// A table's stored names, as the borrowed list that narrators and writers take.
static inline void names_list(const char *list[static SEAT_SLOTS], const char (*names)[NAME_SIZE]) {
    for (int seat = 0; seat < SEAT_SLOTS; seat++) {
        list[seat] = names[seat];
    }
}
