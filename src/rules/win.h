// Who has won.
#pragma once

#include "rules/game.h"

// Where everyone stands as the goals are tested. All but `living` hold the dead too.
typedef struct {
    Seats team[RESULT_COUNT]; // who would share each result
    Seats good;               // counted against the wolves
    Seats living;
    bool has_third_party; // while it lives, neither the village nor the wolves can win
} Camps;

Result win_check(const Game *game);
