#include "rules/win.h"

#include "rules/chain.h"
#include "rules/flow.h"
#include "rules/roles/roles.h"
#include "rules/tally.h"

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
    half_blood_regroup(game, &camps);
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

static Result tanner_goal(const Game *game) {
    int tanner = seats_first(game->holders[ROLE_TANNER]);
    return game->causes[tanner] & CAUSE_BIT(CAUSE_EXILE) ? RESULT_TANNER : RESULT_NONE;
}

Result win_unless_fox(const Game *game, Result result, Seats dying) {
    return result && (game->holders[ROLE_CURSED_FOX] & (game->alive | dying)) ? RESULT_FOX : result;
}

Result win_check(const Game *game) {
    if (game->rules.shot_before_win && game->chain.shots) {
        return RESULT_NONE;
    }
    Camps camps = camps_of(game);
    if (!(game->of_class[CLASS_NONE] | game->marked[MARK_IN_LOVE])) {
        return sides_goal(game, &camps); // nobody has any other
    }
    Result result = tanner_goal(game);
    result = result ? result : piper_goal(game, &camps);
    result = result ? result : cupid_goal(&camps);
    Seats dying = game->step == STEP_ANNOUNCEMENT ? game->night_dead : 0;
    return result ? result : win_unless_fox(game, sides_goal(game, &camps), dying);
}

Result win_by_vote_control(const Game *game) {
    Camps camps = camps_of(game);
    Seats voters = game->alive & ~game->flipped;
    int sheriffs_extra = game->sheriff ? tally_sheriffs_extra(game) : 0;
    int lead = WHOLE_VOTE * (seats_count(voters & cards_wolves(game)) -
                             seats_count(voters & ~cards_wolves(game)));
    lead += seats_has(camps.team[RESULT_WOLVES], game->sheriff) ? sheriffs_extra : -sheriffs_extra;
    return lead >= 0 && !camps.has_third_party ? win_unless_fox(game, RESULT_WOLVES, 0)
                                               : RESULT_NONE;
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
