#include "rules/win.h"

#include "base/memory.h"
#include "rules/chain.h"
#include "rules/flow.h"
#include "rules/roles/roles.h"

#include <string.h>

static inline Camps camps_of(const Game *game) {
    Seats uncounted = game->rules.idiot_counts == IDIOT_COUNTS_DEAD ? game->flipped : 0;
    Camps camps = {
        .good = game->of_class[CLASS_GOD] | game->of_class[CLASS_VILLAGER],
        .living = game->alive & ~uncounted,
    };
    memcpy(camps.team, game->of_team, sizeof camps.team);
    camps.team[RESULT_NONE] = 0;
    cupid_regroup(game, &camps);
    return camps;
}

static bool wolves_goal_is_met(const Game *game, const Camps *camps) {
    Seats living = camps->living;
    Remnant remnant = {
        .has_god = living & game->of_class[CLASS_GOD],
        .has_villager = living & game->of_class[CLASS_VILLAGER],
        .has_good = living & camps->good,
        // A waiting shot could still change the numbers.
        .wolves_lead = game->chain.shots ? -1
                                         : seats_count(living & cards_wolves(game)) -
                                               seats_count(living & camps->good),
    };
    return win_wolves_have_won(game->rules.win_rule, remnant);
}

static Result double_win(const Game *game) {
    switch (game->rules.double_win) {
    case DOUBLE_WIN_WOLVES:
        return RESULT_WOLVES;
    case DOUBLE_WIN_VILLAGE:
        return RESULT_VILLAGE;
    case DOUBLE_WIN_DRAW:
        return RESULT_DRAW;
    default:
        return game->chain.by_night ? RESULT_WOLVES : RESULT_VILLAGE;
    }
}

static Result sides_goal(const Game *game, const Camps *camps) {
    if (camps->has_third_party) {
        return RESULT_NONE;
    }
    bool village = !(camps->living & cards_wolves(game));
    if (wolves_goal_is_met(game, camps)) {
        return village ? double_win(game) : RESULT_WOLVES;
    }
    return village ? RESULT_VILLAGE : RESULT_NONE;
}

// The first that gives a result decides the game.
static Result (*const GOALS[])(const Game *game, const Camps *camps) = {cupid_goal, sides_goal};

Result win_check(const Game *game) {
    if (game->rules.shot_before_win && game->chain.shots) {
        return RESULT_NONE;
    }
    Camps camps = camps_of(game);
    Result result = RESULT_NONE;
    for (size_t i = 0; i < COUNT_OF(GOALS) && result == RESULT_NONE; i++) {
        result = GOALS[i](game, &camps);
    }
    return result;
}

Seats game_winners(const Game *game) {
    return camps_of(game).team[game->result];
}

static void open_over(Game *game, Sink *sink) {
    if (chain_badge_is_loose(game)) {
        game->sheriff = NO_SEAT;
    }
    TELL(sink, EVERYONE, EVENT_GAME_OVER, .value = game->result, .seats = game_winners(game));
    for (int seat = 1; sink && seat <= game->seat_count; seat++) {
        TELL(sink, EVERYONE, EVENT_FINAL_ROLE, .seat = (uint8_t)seat, .value = game->role[seat]);
    }
}

const StepRules OVER_STEP = {.key = "over", .open = open_over};
