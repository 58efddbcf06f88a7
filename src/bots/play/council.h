// What a wolf says to the pack at night about the day to come.
#pragma once

#include "bots/play/mind.h"

// The next line of the plan that it proposes, or its answer to a packmate's. False if it has none.
bool council_next(const Mind *mind, Rng *rng, Talk *talk);

// Why it has just pointed at one of its own.
bool council_on_bait(const Mind *mind, Talk *talk);
