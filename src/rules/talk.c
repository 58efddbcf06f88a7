// Who may talk, and who hears it.
#include "rules/cards.h"
#include "rules/flow.h"

const char *const TALK_KEYS[TALK_KIND_COUNT] = {
    [TALK_SAY] = "say",         [TALK_CLAIM] = "claim", [TALK_REPORT] = "report",
    [TALK_SUSPECT] = "suspect", [TALK_TRUST] = "trust", [TALK_URGE] = "urge",
    [TALK_POINT] = "point",
};

static Seats pack_in_council(const Game *game) {
    return game->pack_met & game->alive;
}

bool game_may_talk(const Game *game, int seat) {
    if (seat < 1 || seat > game->seat_count) {
        return false;
    }
    if (step_is_night(game->step)) {
        return seats_has(pack_in_council(game), seat);
    }
    return step_is_speech(game->step) && seats_has(game_awaited(game), seat);
}

static Refusal judge_form(const Game *game, const Talk *talk) {
    for (int i = 0; i < MAX_REASON_SEATS; i++) {
        if (talk->reason_seats[i] > game->seat_count) {
            return REFUSED_NO_SUCH_SEAT;
        }
    }
    bool well_formed = talk->kind < TALK_KIND_COUNT;
    switch (talk->kind) {
    case TALK_SAY:
        return talk->text ? ACCEPTED : REFUSED_BAD_ARGUMENT;
    case TALK_CLAIM:
        return talk->value > ROLE_NONE && talk->value < ROLE_COUNT ? ACCEPTED
                                                                   : REFUSED_BAD_ARGUMENT;
    case TALK_REPORT:
        well_formed = talk->value == SIDE_GOOD || talk->value == SIDE_WOLF;
        break;
    case TALK_POINT:
        well_formed = step_is_night(game->step);
        break;
    default:
        break;
    }
    if (!well_formed) {
        return REFUSED_BAD_ARGUMENT;
    }
    return talk->target >= 1 && talk->target <= game->seat_count ? ACCEPTED : REFUSED_NO_SUCH_SEAT;
}

Refusal game_talk(const Game *game, const Talk *talk, Sink *sink) {
    if (game_is_over(game)) {
        return REFUSED_GAME_OVER;
    }
    Refusal refusal = game_may_talk(game, talk->seat) ? judge_form(game, talk) : REFUSED_NO_FLOOR;
    if (refusal == ACCEPTED) {
        TELL(sink, step_is_night(game->step) ? pack_in_council(game) : EVERYONE, EVENT_TALK,
             .seat = talk->seat, .talk = *talk);
    }
    return refusal;
}
