// The magician swaps two seats for the rest of the night; night_name does the redirecting.
#include "rules/night.h"

static void wake(Game *game, int seat, Sink *sink) {
    (void)sink;
    question_ask(&game->question, seat_bit(seat), game->alive | MAY_DECLINE);
    night_bar_named_before(game);
    if (!seats_several(game->question.choices & game->alive)) {
        question_bar(&game->question, game->alive, REFUSED_NAMED_BEFORE); // one seat is no pair
    }
}

const StepRules MAGICIAN_STEP = {
    NIGHT_STEP("magician", ROLE_MAGICIAN),
    .verb = VERB_SWAP,
    .wake = wake,
    .play = night_name,
};
