// What a mind tells the table about itself: its role, its checks, and what it saw in the night.
#pragma once

#include "bots/play/mind.h"

// Each fills in one line, whose `seat` is already set. False if there is no such line to say.
bool claims_role(Mind *mind, Rng *rng, Talk *talk);
bool claims_report(Mind *mind, Rng *rng, Talk *talk);
bool claims_recap(const Mind *mind, Talk *talk);
bool claims_plan(Mind *mind, Rng *rng, Talk *talk);
bool claims_saved(const Mind *mind, Talk *talk);
bool claims_testimony(Mind *mind, Talk *talk);

// For a speech that would otherwise be empty.
bool claims_nothing_special(const Mind *mind, Talk *talk);
