// What `gavel play` shares with the menu.
#pragma once

#include "cli/call.h"
#include "terminal/evening.h"

// Plays the evening with the user's store, if it `saves`, and says how to find the game again.
Status play_evening(const Call *call, Evening *evening, bool saves);
