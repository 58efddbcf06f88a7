// Who has won.
#pragma once

#include "rules/game.h"

Result win_check(const Game *game);
