// Fits the weights that make the true teams likeliest, with a pull toward the reasoned ones (ridge
// regression).
#pragma once

#include "casebook.h"

enum {
    FOLDS = 10,
    NO_FOLD = -1,
};

typedef struct {
    long cases;
    long hits; // the top suspect is a wolf
    long voters_hits;
    double surprise; // the sum of -ln(the true team's chance)
} Score;

// Learns from every game but those of one fold.
void regression_fit(const Casebook *book, int held_out, double weights[static CUE_COUNT]);

// Adds the exile ballots of one fold's games, or with NO_FOLD of all, to the score.
void regression_score(const Casebook *book, int fold, const double weights[static CUE_COUNT],
                      Score *score);
