#include "terminal/guard.h"

#include <string.h>

bool guard_stops(Guard *guard, const char *line, const char *last, int64_t now) {
    int64_t waited = now - guard->since;
    bool repeats = strcmp(line, last) == 0;
    bool stops = guard->kind == GUARD_COVER ? waited < GUARD_COVER_MS && repeats
                                            : guard->kind == GUARD_SECRET &&
                                                  waited < GUARD_SECRET_MS && (repeats || !*line);
    *guard = stops ? (Guard){guard->kind, now} : (Guard){0};
    return stops;
}
