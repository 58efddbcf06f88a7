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

// All that the wolves' goal asks about the living.
typedef struct {
    bool has_god;
    bool has_villager;
    bool has_good;
    int wolves_lead; // over the good, in numbers
} Remnant;

static inline bool win_wolves_have_won(int win_rule, Remnant left) {
    switch (win_rule) {
    case WIN_SIDE:
        return !left.has_god || !left.has_villager;
    case WIN_CITY:
        return !left.has_good;
    case WIN_OUTNUMBER:
        return !left.has_god || !left.has_villager || left.wolves_lead > 0;
    default:
        return left.wolves_lead >= 0 || (win_rule == WIN_PLAIN && !left.has_villager);
    }
}

Result win_check(const Game *game);

// The result, if the wolves can no longer be outvoted (绑票).
Result win_by_vote_control(const Game *game);

// The cursed fox takes a side's win if he lives. He dies last, and so still does among `dying`.
Result win_unless_fox(const Game *game, Result result, Seats dying);
