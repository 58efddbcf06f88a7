// The playable decks that can be made for a table from a set of roles.
#pragma once

#include "rules/setup.h"

#include <stddef.h>

enum {
    MAX_DECKS = 1000
};

typedef struct {
    HouseRules rules;
    int players;
    RoleSet roles; // those that a deck may hold, besides villagers and werewolves
} DeckChoice;

// Every deck in which wolves are fewer than half the table, and how many those are. If there are
// more than MAX_DECKS, `*sampled` is set and `seed` picks that many.
size_t decks_list(const DeckChoice *choice, uint64_t seed, Setup decks[static MAX_DECKS],
                  bool *sampled);
