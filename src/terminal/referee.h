// The loop that runs one game: tell what is new, then show whichever screen the table needs.
#pragma once

#include "terminal/session.h"

typedef enum {
    OUTCOME_OVER,
    OUTCOME_REDEAL, // it is over, and the lone player wants the next at once
    OUTCOME_LEFT,   // it is unfinished
} Outcome;

typedef enum {
    OPENING_NEW,
    OPENING_DEALT_BY_HAND, // everyone knows their card
    OPENING_RESUMED,
    OPENING_BRANCHED, // from a point of another game
} Opening;

Outcome referee_run(Session *session, Opening opening);
