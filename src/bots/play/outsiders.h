// Players who are no wolves and yet do not play for the village, and how the others meet them.
#pragma once

#include "bots/play/mind.h"

// The one whom a half-blood follows.
static inline Seats outsider_leader(const Mind *mind) {
    return seat_or_nobody(mind->notes.secrets.last_named[VERB_FOLLOW]);
}

// Whether it wants to be exiled, and somebody has called for that. It then names nobody else.
static inline bool outsider_courts_exile(const Mind *mind) {
    return ROLES[mind_role(mind)].wins_with == RESULT_TANNER &&
           notes_callers(&mind->notes, mind->seat);
}

// Turns a reading round if the village's mistakes are what this mind wants, so that it speaks and
// votes against the likely good.
void outsider_slant(const Mind *mind, float suspicion[static SEAT_SLOTS]);

// Those whose death comes before the race of wolves and village. The piper wants the last few
// unenchanted gone, and so do the enchanted, since he is one of them. The wolves must exile a fox.
Seats outsider_targets(const Mind *mind);

// Those who may be telling lies only to be exiled.
Seats outsider_baits(const Mind *mind);
