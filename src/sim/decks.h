// The playable decks that can be made for a table from a set of roles.
#pragma once

#include "rules/setup.h"

#include <stddef.h>

enum {
    MAX_DECKS = 1000
};

typedef struct {
    Setup core; // the house rules, and the cards that every deck holds at least
    int players;
    int wolves;       // of all kinds; 0 for a fifth to two fifths of the table, or the core's
    RoleSet optional; // those that a deck may hold, besides villagers and werewolves
    RoleSet expected; // those of them that every deck holds, unless no deck can
} DeckChoice;

// Every such deck, and how many those are. If there are more than MAX_DECKS, `*sampled` is set and
// `seed` picks that many. Where the wolves win by killing a side, decks with too few gods or
// villagers are listed only if there are no others.
size_t decks_list(const DeckChoice *choice, uint64_t seed, Setup decks[static MAX_DECKS],
                  bool *sampled);

// False, with the cause, if the choice makes no deck.
bool decks_check(const DeckChoice *choice, Error *error);
