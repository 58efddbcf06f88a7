// Inside the table: in which lap of the screen each night step is answered. A step waits a lap for
// every earlier one that can change what it asks or shows. Only public facts are used.
#pragma once

#include "view/view.h"

enum {
    NO_LAP = 99
};

typedef struct {
    int count;
    uint8_t of_step[STEP_DAWN]; // from 1, or NO_LAP for a step that only gives a hint
} Laps;

// `view` is the public's. Of the game it uses only the steps that its deck calls.
Laps laps_plan(const Game *game, const View *view);
