// The seer checks one other player each night.
#include "rules/night.h"

static void answer(const Game *game, Move move, int reached, Sink *sink) {
    if (game->rules.seer_result != SEER_RESULT_ROLE) {
        night_show_reading(game, move, reached, sink);
        return;
    }
    // A card that would belie the reading is shown as a plain one.
    Side reading = cards_reading(game, reached);
    Role role = game->role[reached];
    TELL(sink, seat_bit(move.seat), EVENT_ROLE_SEEN, .seat = move.seat, .target = move.choice,
         .value = (uint8_t)(role_side(role) == reading ? role : role_plain(reading)));
}

const StepRules SEER_STEP = {
    NIGHT_STEP("seer", ROLE_SEER),
    NAMES(VERB_CHECK, NOT_HIMSELF),
    ANSWERS(answer),
};
