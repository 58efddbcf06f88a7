// Why a night question offers less than its holder might expect. It is that seat's secret.
#pragma once

#include "rules/game.h"

enum {
    MAX_LIMITS = 2 // a call asks at most two questions
};

typedef struct {
    int count;
    struct {
        Verb verb;
        Refusal reason;
    } each[MAX_LIMITS];
} Limits;

// Adds the reason for the last choices that were taken away, if it is worth telling.
void limits_add(Limits *limits, const Game *game, int seat);
