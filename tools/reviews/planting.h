// Games among `club` bots in which the village makes one blunder that no bot would.
#pragma once

#include "rules/setup.h"
#include "view/log.h"

typedef enum {
    BLUNDER_NONE,
    BLUNDER_POISON, // the witch poisons the only living claimant, the seer, whom she believes
    BLUNDER_SHOT,   // the hunter shoots a player cleared by the seer, whom he believes
    BLUNDER_VOTE, // a wolf is about to be exiled, and just enough good ballots go to such a player
    BLUNDER_COUNT,
} Blunder;

// Plays the numbered game into an empty log. Returns the blunder's position there, or 0 if the game
// gave no occasion for it.
size_t planting_play(const Setup *setup, uint64_t number, Blunder blunder, Deal *deal, Log *log);
