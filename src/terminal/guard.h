// Keeps the keys that were meant for one page from answering the next.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    GUARD_COVER_MS = 1500, // less than it takes to pass a computer on
    GUARD_SECRET_MS = 700, // more than a held key takes to start repeating
};

typedef enum {
    GUARD_NONE,
    GUARD_COVER,  // against the last line again
    GUARD_SECRET, // against that or a bare Enter, which would answer or hide the page unread
} GuardKind;

typedef struct {
    GuardKind kind;
    int64_t since; // when the page went up; each line that it ignores may move this on
} Guard;

// Whether the line, entered now after `last`, is a slip. If not, the guard is spent.
bool guard_stops(Guard *guard, const char *line, const char *last, int64_t now);
