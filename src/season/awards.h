// A game's awards: Gavel proposes them, and the host decides.
#pragma once

#include "season/scoring.h"

typedef enum {
    AWARD_MVP,
    AWARD_BEST_LOSER,
    AWARD_BLAME,
    AWARD_COUNT,
} Award;

// Catalogue entries: web.standings.award.KEY.
extern const char *const AWARD_KEYS[AWARD_COUNT];

// What the host has said of one game. Zeroed, he has said nothing.
typedef struct {
    bool is_void;
    bool decided[AWARD_COUNT];
    int holder[AWARD_COUNT]; // a seat, or NO_SEAT
    Tenths adjustment[SEAT_SLOTS];
} HostRuling;

// The MVP is a winner, and the other two are not. A draw leaves the host free.
bool award_fits(const Scorecard *card, Award award, int seat);

// Fills in the awards that the host has not decided, from the seats that hold none, and adds them
// and his adjustments to the card.
void awards_settle(HostRuling *ruling, Scorecard *card);
