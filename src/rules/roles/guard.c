// The guard shields one player from the knife.
#include "rules/night.h"

static void narrow(const Game *game, int seat, Question *question) {
    if (!game->rules.guard_self) {
        question_bar(question, seat_bit(seat), REFUSED_SELF);
    }
    if (!game->rules.guard_repeat) {
        night_limit(game, seat, NOT_TWICE_RUNNING, question);
    }
}

const StepRules GUARD_STEP = {
    NIGHT_STEP("guard", ROLE_GUARD),
    NAMES(VERB_GUARD, NO_SECOND_PASS),
    .lent = true,
    .rebounds = true,
    .narrow = narrow,
};
