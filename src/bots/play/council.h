// What a wolf says to the pack at night about the day to come.
#pragma once

#include "bots/play/mind.h"

// The next line of the plan that it proposes, or its answer to a packmate's. False if it has none.
bool council_next(const Mind *mind, Rng *rng, Talk *talk);
