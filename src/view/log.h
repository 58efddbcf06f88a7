// A game's events with their audiences, and the one filter that says who may see each.
#pragma once

#include "rules/event.h"

#include <stddef.h>

// A viewer is a seat, or one of these.
enum {
    VIEWER_PUBLIC = 0,
    VIEWER_JUDGE = JUDGE,
};

static inline bool viewer_hears(int viewer, Seats audience) {
    return viewer == VIEWER_JUDGE || seats_has(audience, viewer);
}

typedef struct {
    Event event; // the log owns its talk's text
    Seats audience;
} LogEntry;

// Positions in a log count secret events too, so never show one: number what a viewer is shown.
typedef struct {
    Sink sink; // hand `&log.sink` to the rules
    LogEntry *entries;
    size_t count;
    size_t capacity;
} Log;

Log log_new(void);
void log_free(Log *log);
void log_insert(Log *log, size_t position, const Event *event, Seats audience);
void log_truncate(Log *log, size_t count);

// The viewer's next event from `*position` up to `end`, or NULL. Moves `*position` past it.
const Event *log_next(const Log *log, int viewer, size_t *position, size_t end);
