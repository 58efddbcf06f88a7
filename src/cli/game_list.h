// Saved games as a table, a row each.
#pragma once

#include "cli/saved_games.h"

// Those with these ids, or all if `ids` is NULL. `to_resume` becomes the latest that can be.
Status game_list_print(const Call *call, const GameId *ids, size_t count, GameId *to_resume);
