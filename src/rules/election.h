// The sheriff's election.
#pragma once

#include "rules/game.h"

// Starts the election, or resumes a suspended one. Returns its first step.
Step election_begin(Game *game, Sink *sink);

// An explosion suspends the election or costs the table its badge.
void election_interrupt(Game *game, int wolf, bool loses_badge, Sink *sink);
