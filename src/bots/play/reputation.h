// Who has said what of one seat.
#pragma once

#include "bots/notes.h"

typedef struct {
    Seats condemned_by;
    Seats cleared_by;
    Seats signalled_by; // of those two, the ones who told it by their badge
    Seats vouched_by;
    Seats suspected_by;
    Seats urged_by;
    Seats growled_beside;
    Seats quiet_beside;
} Reputation;

// From the words of `speakers`, and from the bear's latest signal whoever claims to be its tamer.
Reputation reputation_of(const Notes *notes, int target, Seats speakers);
