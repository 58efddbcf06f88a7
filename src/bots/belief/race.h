// The race between exile and knife (轮次): the village's chance from how many are left on each
// side. It is worked out backward from the rules' own goal, for a table that aims well but not
// perfectly.
#pragma once

#include "bots/lore.h"

// The living. Where nobody knows for sure, these are expectations.
typedef struct {
    float wolves;
    float gods;
    float villagers;
} Sides;

typedef enum {
    NEXT_EXILE,
    NEXT_KNIFE,
} NextBlow;

enum {
    RACE_CELLS = 1000 // enough for any way to split a deck of MAX_SEATS + SPARE_CARDS in three
};

typedef struct {
    int most_wolves;
    int most_gods;
    int most_villagers;
    int win_rule;
    float village[RACE_CELLS][2]; // by NextBlow
} RaceOdds;

// Does nothing if `race`, which starts as zeros, is already that deck's.
void race_prepare(RaceOdds *race, const DeckLore *deck, int win_rule);

float race_chance(const RaceOdds *race, Sides sides, NextBlow next);
