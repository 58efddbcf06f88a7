// Whether the words about a mention are for it or against it, once each "not" is counted.
// A sum of weights cannot work that out, so the model is told.
#pragma once

#include "hearing/mentions.h"

typedef enum {
    LEANS_NOWHERE,
    LEANS_FOR,
    LEANS_AGAINST,
    LEANS_TO_EXILE,
    LEANS_TO_SPARE,
    LEANING_COUNT,
} Leaning;

typedef struct {
    Leaning own;   // in the mention's clause
    Leaning later; // the last in the clauses that go on about it
    Leaning ever;  // the same, past its own pronouns and its name
} Leanings;

Leanings leanings_of(const Terms *terms, const Mention *mention);
