// What a mind says when it has the floor: its claim, its checks, its views, and whom to vote for.
#pragma once

#include "bots/play/mind.h"

// The next line of its speech. False when it has finished.
bool speech_next(Mind *mind, Rng *rng, Talk *talk);
