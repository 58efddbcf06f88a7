// The steps of a night and a day.
#pragma once

#include "rules/move.h"

#include <stdbool.h>

// Steps marked "unseen" are never the subject of EVENT_STEP.
typedef enum {
    // The night, in order.
    STEP_NIGHTFALL, // unseen
    STEP_THIEF,
    STEP_CUPID,
    STEP_LOVERS,
    STEP_WILD_CHILD,
    STEP_NIGHTMARE,
    STEP_MAGICIAN,
    STEP_DREAMWEAVER,
    STEP_GUARD,
    STEP_PACK,
    STEP_PACK_LOT, // unseen: part of the pack's call
    STEP_WOLF_BEAUTY,
    STEP_HIDDEN_WOLF,
    STEP_GARGOYLE,
    STEP_WITCH,
    STEP_POISON, // unseen: part of the witch's call
    STEP_SEER,
    STEP_GRAVEKEEPER,
    STEP_DEMON_HUNTER,
    STEP_SILENCER,
    STEP_RESOLUTION, // unseen
    STEP_HUNTER,
    STEP_WOLF_KING,
    // The day.
    STEP_DAWN, // unseen
    STEP_SIGN_UP,
    STEP_CAMPAIGN_LOT, // unseen
    STEP_CAMPAIGN,
    STEP_LAST_CALL,
    STEP_ELECTION,
    STEP_CAMPAIGN_PK,
    STEP_REELECTION,
    STEP_ANNOUNCEMENT, // unseen
    STEP_SHOT,         // called after every batch of deaths, if the deck has a shooter
    STEP_LAST_WORDS,
    STEP_BADGE,
    STEP_ORDER,
    STEP_SPEAKER_LOT, // unseen
    STEP_DISCUSSION,
    STEP_VOTE,
    STEP_PK,
    STEP_REVOTE,
    STEP_TIE_LOT, // unseen
    STEP_TIE_DECISION,
    STEP_OVER, // unseen
    STEP_COUNT,
} Step;

// The enumerator's name in lower case: "wild_child".
const char *step_key(Step step);

// The Role that a night step wakes, or ROLE_NONE. The pack's is the werewolf; the lovers' is cupid.
int step_role(Step step);

// The verb of the question that a step asks, or VERB_COUNT if it asks none.
Verb step_verb(Step step);

static inline bool step_is_night(Step step) {
    return step < STEP_DAWN;
}

// Whether someone has the floor in it.
static inline bool step_is_speech(Step step) {
    return step == STEP_CAMPAIGN || step == STEP_CAMPAIGN_PK || step == STEP_LAST_WORDS ||
           step == STEP_DISCUSSION || step == STEP_PK;
}
