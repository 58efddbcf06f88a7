// The reason that a mind gives for a view. It is always a fact that the table can check, or
// follows from the speaker's own claim. Catalogue entries: because.KEY.
#pragma once

#include "bots/play/mind.h"

// Fills in the reason of a `suspect`, `trust`, `side` or `urge` line, if it has one to give.
// False if it has nothing better than an impression, or another's opinion.
bool reason_give(Mind *mind, Talk *talk, Rng *rng);
