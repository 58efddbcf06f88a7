// The `log` section: one viewer's items as lines, a page at a time.
#pragma once

#include "room/room.h"
#include "table/silence.h"

enum {
    SHARED_LINES = 32
};

// How far a device has been told. With only its narrator set, it is at the start.
typedef struct {
    Narrator narrator;
    Cursor told;
    Silence silence;
    int64_t line_count;
    int day;
    bool night;
    bool begun;
    bool waits; // its last page was cut short: clear this once that page has arrived
} LogPlace;

// The latest public lines in one language, kept for the next viewer until the table changes.
typedef struct {
    const Item *items[SHARED_LINES];
    Buffer lines[SHARED_LINES];
} SharedLines;

// Appends the section, unless there is nothing to add.
void log_write(Buffer *out, LogPlace *place, const Room *room, SharedLines *shared);
