// Cupid links two lovers, who die together. He wins with them, and a mixed couple wins alone.
#include "rules/night.h"
#include "rules/roles/roles.h"

static void link_lovers(Game *game, Move move, Sink *sink) {
    (void)sink;
    game->marked[MARK_IN_LOVE] = move_seats(move);
}

const StepRules CUPID_STEP = {
    NIGHT_STEP("cupid", ROLE_CUPID), .nights = FIRST_NIGHT,
    .changes = NEWS_OF_BONDS,        .verb = VERB_LINK,
    .compulsory = step_always,       .play = link_lovers,
};

static void open_lovers(Game *game, Sink *sink) {
    Seats lovers = game->marked[MARK_IN_LOVE];
    flow_announce(game, 0, sink);
    FOR_EACH_SEAT (seat, lovers) {
        TELL(sink, seat_bit(seat), EVENT_LOVER, .seat = (uint8_t)seat,
             .target = (uint8_t)seats_next_up(lovers, seat));
    }
}

const StepRules LOVERS_STEP = {
    .key = "lovers",
    .role = ROLE_CUPID,
    .nights = FIRST_NIGHT,
    .shows = SHOWS_NEWS,
    .heeds = NEWS_OF_BONDS,
    .open = open_lovers,
    .close = night_next,
};

Seats cupid_followers(const Game *game, Seats batch) {
    return (batch & game->marked[MARK_IN_LOVE]) ? game->marked[MARK_IN_LOVE] : 0;
}

void cupid_regroup(const Game *game, Camps *camps) {
    Seats cupid = camps->team[RESULT_LOVERS];
    Seats lovers = game->rules.lovers_third_party ? game->marked[MARK_IN_LOVE] : 0;
    camps->team[RESULT_LOVERS] = 0;
    if (!(lovers & cards_wolves(game))) {
        camps->team[RESULT_VILLAGE] |= cupid;
        camps->good |= cupid;
    } else if (!(lovers & ~cards_wolves(game))) {
        camps->team[RESULT_WOLVES] |= cupid;
    } else {
        camps->team[RESULT_VILLAGE] &= ~lovers;
        camps->team[RESULT_WOLVES] &= ~lovers;
        camps->team[RESULT_LOVERS] = lovers | cupid;
        camps->has_third_party = (lovers & game->alive) != 0;
    }
}

Result cupid_goal(const Camps *camps) {
    bool are_alone = camps->has_third_party && !(camps->living & ~camps->team[RESULT_LOVERS]);
    return are_alone ? RESULT_LOVERS : RESULT_NONE;
}
