// The search for the fairest decks, by successive halving: each heat plays every deck that is
// left and drops the more lopsided half. The final's games are fresh, and only they are reported,
// so that the luck which got a deck there does not flatter it.
#pragma once

#include "sim/simulator.h"

enum {
    FINALISTS = 8
};

// A setup that plays the final's games without racing, for the finalists to be held against.
typedef enum {
    YARDSTICK_GIVEN, // the host's own: a finalist is kept only if it is clearly fairer
    YARDSTICK_USUAL, // the usual board of that size
    YARDSTICK_COUNT,
} Yardstick;

extern const char *const YARDSTICK_KEYS[YARDSTICK_COUNT];

typedef struct {
    const Setup *decks;
    size_t count;
    const Setup *yardsticks[YARDSTICK_COUNT]; // each may be NULL
} Entrants;

typedef struct {
    Setup setup;
    Totals totals;
    Totals expert; // of no games unless balance_add_experts has played some
} Contender;

typedef struct {
    size_t decks;   // that were played
    uint64_t games; // played in all by the search
    bool finished;  // else Ctrl-C came, and the figures are the best so far
    size_t count;
    Contender fairest[FINALISTS];          // the fairest first
    Contender yardsticks[YARDSTICK_COUNT]; // of no games if there is none
} Balance;

// The usual number of games to spend on so many decks.
uint64_t balance_usual_games(size_t decks);

// Spends about `games` games, but at least one on each deck in each heat. The final's are numbered
// from 0, as a simulation's are.
void balance_search(Balance *balance, const SimPlan *plan, const Entrants *entrants, uint64_t games,
                    const Progress *progress);

// Has the strongest bots play what a finished search shows: fewer games, as they are slower.
void balance_add_experts(Balance *balance, const SimPlan *plan, const Progress *progress);

// The games behind the first rate that is shown.
uint64_t balance_final_games(const Balance *balance);

// Whether they are enough to choose by.
bool balance_can_advise(const Balance *balance);
