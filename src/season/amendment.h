// One thing that a club's host has decided. Its JSON is the same in a request and in the store.
#pragma once

#include "season/awards.h"
#include "store/store.h"
#include "text/date.h"
#include "text/name.h"

#include <jansson.h>

// Each comment names its fields. They are stored: never change one's meaning.
typedef enum {
    AMEND_MERGE,         // name, other: one person, who goes by `other`
    AMEND_SPLIT,         // name: a person of its own again
    AMEND_APART,         // name, other: two people
    AMEND_VOID,          // game
    AMEND_RESTORE,       // game: it counts again
    AMEND_AWARD,         // game, award, seat: or nobody, for 0; in place of his other award
    AMEND_ADJUST,        // game, seat, points: in place of any earlier adjustment
    AMEND_RESET,         // game: Gavel's proposals stand, with no adjustments
    AMEND_SEASON,        // name, from, to: either day may be ""
    AMEND_FORGET_SEASON, // name
    AMEND_KIND_COUNT,
} AmendmentKind;

// Both days are included, and either may be no date.
typedef struct {
    Date from;
    Date to;
} Period;

typedef struct {
    AmendmentKind kind;
    char name[NAME_SIZE];
    char other[NAME_SIZE];
    GameId game; // 0 if it is about none
    Award award;
    int seat;
    Tenths points;
    Period period;
} Amendment;

// {"amend": "award", "game": 3, "award": "mvp", "seat": 7}. Other fields are ignored.
bool amendment_read(Amendment *amendment, const json_t *fields, Error *error);
void amendment_write(Buffer *out, const Amendment *amendment);

// For one that is about a game.
void amendment_apply(const Amendment *amendment, HostRuling *ruling);

// Either text may be NULL or empty, and then leaves that day as it is.
bool period_read(Period *period, const char *from, const char *to, Error *error);

static inline bool period_has(Period period, Date date) {
    return date.day >= period.from.day && (!period.to.day || date.day <= period.to.day);
}
