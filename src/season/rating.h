// Ratings by Weng and Lin's Bayesian approximation for the Bradley-Terry model (JMLR 12, 2011,
// Algorithm 1). A side's strength is the sum of its players'. The deck plays too, as one more
// member of the wolves' side, so that a win counts for less where it was likely anyway.
#pragma once

#include "season/scoring.h"

// A normal belief about a strength, on Elo's scale and around 0.
typedef struct {
    double mean;
    double variance;
} Skill;

Skill skill_of_newcomer(void);
Skill skill_of_new_deck(void);

// A seat with no skill is a bot's or has no name, and stands for a newcomer. Only a win of the
// village or of the wolves teaches anything.
void rating_learn(Skill *const seats[static SEAT_SLOTS], Skill *deck, const Scorecard *card);

// As it is shown: around 1500, and the half width of its 95% interval.
int skill_rating(Skill skill);
int skill_margin(Skill skill);
