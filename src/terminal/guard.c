#include "terminal/guard.h"

#include <string.h>

bool guard_stops(Guard *guard, const char *line, const char *last, int64_t now) {
    int64_t span = guard->kind == GUARD_COVER ? GUARD_COVER_MS : GUARD_SECRET_MS;
    bool is_slip = strcmp(line, last) == 0 || (guard->kind == GUARD_SECRET && !*line);
    bool stops = guard->kind != GUARD_NONE && is_slip && now - guard->since < span;
    // A held or hammered key keeps it up, but not one who tries again after looking.
    int64_t renewed = now - span / 2;
    *guard =
        stops ? (Guard){guard->kind, renewed > guard->since ? renewed : guard->since} : (Guard){0};
    return stops;
}
