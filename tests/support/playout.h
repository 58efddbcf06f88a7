// Random boards and random legal play, explosions and duels included, for property tests.
#pragma once

#include "base/rng.h"
#include "record/record.h"
#include "view/view.h"

// A playable deck of any size and roles, under random house rules.
Setup playout_setup(Rng *rng);

// Every built-in board in turn for the first values of `index`, and then random setups.
Setup playout_board_or_setup(size_t index, Rng *rng);

// Some legal move of some seat, or of the lot. The game must not be over.
Move playout_move(const Game *game, Rng *rng);

// Referees the first game of a record's text. The result lasts until the next call.
RecordStatus playout_read(const char *text, const Record **record, Error *error);

// All that the viewer has heard, summed.
View view_of_log(const Setup *setup, const Log *log, int viewer);

// Only villagers and werewolves, under the rules for which random play has exact odds.
Setup playout_plain_deck(int players, int wolves);

// Decks in which the verbs that few games reach come up: a second knife, or else a bite and a
// sniff.
Setup playout_patient_deck(bool with_robot);
