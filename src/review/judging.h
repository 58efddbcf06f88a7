// What an analysis makes of its playouts.
#pragma once

#include "review/analysis.h"
#include "review/rehearsal.h"

// Fills in each finding's judgements.
void judge_choices(Analysis *analysis, Rehearsal *rehearsal);

// Picks the turning points, and the alternatives that are worth playing out.
void judge_turning_points(Analysis *analysis);

// Whether the beat's swing is his doing: he had his way in it, or is blamed for it.
bool judge_is_answerable(const Analysis *analysis, int index, int seat);

// The beat in which the seat's own choice did his side the most good, or with a `sign` of -1 the
// most harm. -1 if there is none.
int judge_deed(const Analysis *analysis, int seat, int sign);
