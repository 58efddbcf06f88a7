// Whole games by a mix of the bots that think, with every event kept.
#pragma once

#include "match/match.h"

enum {
    OUTING_GAMES = 110 // every board, then random setups
};

typedef struct {
    Match match;
    Deal deal;
    Log log;
    Bot *bots[SEAT_SLOTS];
    const char *kinds[SEAT_SLOTS];
    Rng rng;
} Outing;

// Sees each act just before it is played.
typedef void (*Check)(Outing *outing, const Act *act, void *tally);

void outing_start(Outing *outing, const Setup *setup, Rng rng);
void outing_free(Outing *outing);

// Plays OUTING_GAMES games.
void play_games(uint64_t seed, Check check, void *tally);
