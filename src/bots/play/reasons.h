// The reason that a mind gives for a view. It is always a fact that the table can check, or
// follows from the speaker's own claim. Catalogue entries: because.KEY.
#pragma once

#include "bots/play/mind.h"

// Fills in the reason of a `suspect`, `trust`, `side` or `urge` line, or of a remark on why it has
// changed sides. False if it has no grounds, though a call is then still given what can be said.
bool reason_give(Mind *mind, Talk *talk, Rng *rng);
