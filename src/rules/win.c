#include "rules/win.h"

#include "rules/chain.h"
#include "rules/flow.h"
#include "rules/roles/roles.h"

// Who is on which side, dead or alive.
typedef struct {
    Seats good;
    Seats wolves;
    Seats wolves_friend; // the cupid of two wolves
    Seats third_party;   // a mixed couple and their cupid
} Camps;

static inline Camps camps_of(const Game *game) {
    Seats cupid = cards_holder(game, ROLE_CUPID);
    Seats lovers = game->rules.lovers_third_party ? cupid_lovers(game) : 0;
    Camps camps = {
        .good = game->of_class[CLASS_GOD] | game->of_class[CLASS_VILLAGER],
        .wolves = cards_wolves(game),
    };
    if (!(lovers & camps.wolves)) {
        camps.good |= cupid;
    } else if (lovers & ~camps.wolves) {
        camps.third_party = lovers | cupid;
    } else {
        camps.wolves_friend = cupid;
    }
    return camps;
}

static bool wolves_goal_is_met(const Game *game, Camps camps, Seats living) {
    bool no_god = !(living & game->of_class[CLASS_GOD]);
    bool no_villager = !(living & game->of_class[CLASS_VILLAGER]);
    if (game->rules.win_rule == WIN_SIDE) {
        return no_god || no_villager;
    }
    if (game->rules.win_rule == WIN_CITY) {
        return !(living & camps.good);
    }
    // A waiting shot could still change the numbers.
    int lead = game->chain.shots
                   ? -1
                   : seats_count(living & camps.wolves) - seats_count(living & camps.good);
    if (game->rules.win_rule == WIN_OUTNUMBER) {
        return no_god || no_villager || lead > 0;
    }
    return lead >= 0 || (game->rules.win_rule == WIN_PLAIN && no_villager);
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

Result win_check(const Game *game) {
    if (game->rules.shot_before_win && game->chain.shots) {
        return RESULT_NONE;
    }
    Camps camps = camps_of(game);
    Seats uncounted = game->rules.idiot_counts == IDIOT_COUNTS_DEAD ? game->flipped : 0;
    Seats living = game->alive & ~uncounted;
    if (camps.third_party && (cupid_lovers(game) & game->alive)) {
        return (living & ~camps.third_party) ? RESULT_NONE : RESULT_LOVERS;
    }
    bool village = !(living & camps.wolves);
    if (wolves_goal_is_met(game, camps, living)) {
        return village ? double_win(game) : RESULT_WOLVES;
    }
    return village ? RESULT_VILLAGE : RESULT_NONE;
}

Seats game_winners(const Game *game) {
    Camps camps = camps_of(game);
    switch (game->result) {
    case RESULT_VILLAGE:
        return camps.good & ~camps.third_party;
    case RESULT_WOLVES:
        return (camps.wolves | camps.wolves_friend) & ~camps.third_party;
    case RESULT_LOVERS:
        return camps.third_party;
    default:
        return 0;
    }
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
