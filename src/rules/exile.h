// The exile vote and its ties.
#pragma once

#include "rules/game.h"

// Every route to exile ends here. Each returns the step that follows.
Step exile(Game *game, int seat, Sink *sink);

// What the day's first vote leads to, once it stands.
Step exile_after_vote(Game *game, Sink *sink);
