// The deed that a mention may belong to, such as a check or a vote: who does it, and when.
#pragma once

#include "hearing/mentions.h"

typedef enum {
    DOER_UNSAID,
    DOER_SPEAKER,
    DOER_MENTIONED,
    DOER_OTHER,
} Doer;

typedef enum {
    TENSE_UNSAID,
    TENSE_PAST,
    TENSE_FUTURE,
    TENSE_DENIED,
} Tense;

typedef enum {
    GAP_NO_DEED,
    GAP_NONE,
    GAP_SEAT,   // another seat lies between, in the same clause
    GAP_CLAUSE, // one clause ends between, and no other seat is named there
    GAP_WIDE,
} Gap;

typedef struct {
    Doer doer;
    Tense tense;
    Gap gap;
    bool follows; // the deed's word comes after the mention
} Framing;

// Of the closest word that has one of the `deeds` for its sense.
Framing framing_of(const Terms *terms, const Mention *mention, const uint8_t *deeds);
