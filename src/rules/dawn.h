// From the end of the night to the announcement of its dead.
#pragma once

#include "rules/game.h"

// Announces the night's dead and the silenced seat.
void dawn_announce(const Game *game, Sink *sink);
