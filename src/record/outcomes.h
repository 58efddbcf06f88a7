// How a vote came out, as a judge notes it. After ballots that is a ruling. With none it is all
// that is known of the vote, and is played as his move.
#pragma once

#include "record/playback.h"

typedef enum {
    OUTCOME_ELECTED,
    OUTCOME_EXILED,
    OUTCOME_TIE, // with no seats, of any
    OUTCOME_COUNT,
} VoteOutcome;

// Plays the day on until the referee has found such an outcome. False if it is another.
bool outcome_settle(Playback *playback, VoteOutcome outcome, Seats seats, Error *error);
