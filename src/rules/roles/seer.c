// The seer checks one other player each night. The mirror seer does too, and is told the opposite.
#include "rules/night.h"

static void answer(const Game *game, Move move, int reached, Sink *sink) {
    Side reading = cards_reading(game, reached);
    if (game->role[move.seat] == ROLE_MIRROR_SEER) {
        reading = reading == SIDE_WOLF ? SIDE_GOOD : SIDE_WOLF;
    }
    if (game->rules.seer_result != SEER_RESULT_ROLE) {
        TELL(sink, seat_bit(move.seat), EVENT_SIDE_SEEN, .seat = move.seat, .target = move.choice,
             .value = (uint8_t)reading);
        return;
    }
    // A card that would belie the reading is shown as a plain one.
    Role role = cards_shown(game, reached);
    TELL(sink, seat_bit(move.seat), EVENT_ROLE_SEEN, .seat = move.seat, .target = move.choice,
         .value = (uint8_t)(role_side(role) == reading ? role : role_plain(reading)));
}

static void narrow(const Game *game, int seat, Question *question) {
    if (!game->rules.seer_repeat) {
        night_limit(game, seat, NOT_TWICE_A_GAME, question);
    }
}

const StepRules SEER_STEP = {
    NIGHT_STEP("seer", ROLE_SEER),
    NAMES(VERB_CHECK, NOT_HIMSELF),
    LOOKS(answer),
    .lent = true,
    .narrow = narrow,
};
