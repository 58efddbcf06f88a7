// The search for the fairest decks, by successive halving: each heat plays every deck that is
// left and drops the more lopsided half. The final's games are fresh, and only they are reported,
// so that the luck which got a deck there does not flatter it.
#pragma once

#include "sim/simulator.h"

enum {
    FINALISTS = 8
};

typedef struct {
    Setup setup;
    Totals totals;
} Contender;

typedef struct {
    size_t decks;   // that were played
    uint64_t games; // played in all
    bool finished;  // else Ctrl-C came, and the figures are the best so far
    size_t count;
    Contender fairest[FINALISTS]; // the fairest first
} Balance;

// The usual number of games to spend on so many decks.
uint64_t balance_usual_games(size_t decks);

// Spends about `games` games, but at least one on each deck in each heat.
void balance_search(Balance *balance, Simulator *simulator, const Setup *decks, size_t count,
                    uint64_t games, const Progress *progress);
