// The silencer takes away one player's speeches for the next day.
#include "rules/night.h"

static void wake(Game *game, int seat, Sink *sink) {
    (void)sink;
    question_ask(&game->question, seat_bit(seat), game->alive | MAY_DECLINE);
    night_bar_repeat(game);
}

const StepRules SILENCER_STEP = {
    NIGHT_STEP("silencer", ROLE_SILENCER),
    .verb = VERB_SILENCE,
    .wake = wake,
    .play = night_name,
};
