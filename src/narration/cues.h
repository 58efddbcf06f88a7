// Inside src/narration: picks out of typed talk the few words that phrases.c gives a meaning.
// They are the catalogue's phrase.* lists and the names of roles and players, in every language.
#pragma once

#include "narration/phrases.h"

typedef enum {
    CUE_FILLER, // a longer word that only hides a shorter cue
    CUE_BREAK,  // ends a clause
    CUE_SEAT,
    CUE_ROLE,
    CUE_I_AM,
    CUE_PRONOUN,
    CUE_NOT,
    CUE_HEARSAY, // the clause is a question, a guess or someone else's words
    CUE_CHECKED,
    CUE_BEFORE_COUNT, // the number after it, or before it, is not a seat
    CUE_AFTER_COUNT,
    // Verdicts on a seat.
    CUE_FOUND_WOLF,
    CUE_FOUND_GOOD,
    CUE_GOOD,
    CUE_SUSPECT,
    CUE_TRUST,
    CUE_URGE,
    CUE_POINT,
    CUE_KIND_COUNT,
} CueKind;

typedef struct {
    CueKind kind;
    int value; // the seat or the Role
} Wording;

// The text's cues in order, ending with a CUE_BREAK. The caller frees them.
Wording *cues_find(const char *text, const Speaker *speaker, size_t *count);
