// The guard shields one player from the knife.
#include "rules/night.h"

static void wake(Game *game, int seat, Sink *sink) {
    (void)sink;
    question_ask(&game->question, seat_bit(seat), game->alive | MAY_DECLINE);
    if (!game->rules.guard_self) {
        question_bar(&game->question, seat_bit(seat), REFUSED_SELF);
    }
    if (!game->rules.guard_repeat) {
        night_bar_repeat(game);
    }
}

const StepRules GUARD_STEP = {
    NIGHT_STEP("guard", ROLE_GUARD),
    .verb = VERB_GUARD,
    .wake = wake,
    .play = night_name,
};
