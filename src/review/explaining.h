// An analysis in plain sentences, for the terminal, the page and the picture. Each function appends
// plain text, and takes a review that has an analysis.
#pragma once

#include "review/wording.h"

// Which goal was met, and by whose death.
void explain_ending(Buffer *out, const Review *review, Lang lang);

// Where the chances come from, or why there are none.
void explain_method(Buffer *out, const Review *review, Lang lang);

// "Night 2: Seat 4 (witch) poisons seat 5 (seer)."
void explain_beat(Buffer *out, const Review *review, Lang lang, int index);

// "Night 2 · Poison", which gives away nothing of what was done.
void explain_start(Buffer *out, const Review *review, Lang lang, int index);

// "The village's chance falls from 64% to 21%."
void explain_swing(Buffer *out, const Review *review, Lang lang, const TurningPoint *point);

// What the choice was worth by what its makers knew. False, adding nothing, if nobody is judged.
bool explain_verdict(Buffer *out, const Review *review, Lang lang, const TurningPoint *point);

// What they knew, and what bots do with that. Only for a point that has a verdict.
void explain_grounds(Buffer *out, const Review *review, Lang lang, const TurningPoint *point);

// One way that a turning point could have gone.
typedef struct {
    Buffer label;
    int percent; // for the point's side
    bool was_played;
} Branch;

enum {
    MAX_BRANCHES = MAX_ALTERNATIVES + 2
};

// What was played, the alternatives, and the bots' own play. Returns how many; free each label.
int explain_branches(Branch branches[static MAX_BRANCHES], const Review *review, Lang lang,
                     const TurningPoint *point);

// "Voted for a wolf 2 times in 3."
void explain_ballots(Buffer *out, const Review *review, Lang lang, int seat);

// The best thing that the seat did, or with a `sign` of -1 the worst. False if nothing stands out.
bool explain_deed(Buffer *out, const Review *review, Lang lang, int seat, int sign);

// A side's chance as the beat opens, or with the count of beats at the end.
int explain_percent(const Analysis *analysis, int index, Result side);

// "the village".
const char *explain_side(Lang lang, Result side);
