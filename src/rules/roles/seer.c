// The seer checks one other player each night.
#include "rules/night.h"

static void wake(Game *game, int seat, Sink *sink) {
    (void)sink;
    night_ask_other(game, seat);
}

static void play(Game *game, Move move, Sink *sink) {
    night_name(game, move, sink);
    if (move.choice == DECLINE) {
        return;
    }
    int reached = seats_first(game->tonight.landed[VERB_CHECK]);
    if (game->rules.seer_result == SEER_RESULT_ROLE) {
        TELL(sink, seat_bit(move.seat), EVENT_ROLE_SEEN, .seat = move.seat, .target = move.choice,
             .value =
                 seats_has(cards_disguised(game), reached) ? ROLE_VILLAGER : game->role[reached]);
    } else {
        TELL(sink, seat_bit(move.seat), EVENT_SIDE_SEEN, .seat = move.seat, .target = move.choice,
             .value = (uint8_t)cards_reading(game, reached));
    }
}

const StepRules SEER_STEP = {
    NIGHT_STEP("seer", ROLE_SEER),
    .verb = VERB_CHECK,
    .wake = wake,
    .play = play,
};
