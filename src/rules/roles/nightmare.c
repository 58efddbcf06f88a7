// The nightmare fears a player, who loses the night; night_able is where that takes effect.
#include "rules/night.h"

// On the first night he has not met the pack, and may fear one of it.
static void narrow(const Game *game, int seat, Question *question) {
    question_bar(question, game->pack_met & ~seat_bit(seat), REFUSED_PACKMATE);
}

const StepRules NIGHTMARE_STEP = {
    NIGHT_STEP("nightmare", ROLE_NIGHTMARE),
    NAMES(VERB_FEAR, NOT_HIMSELF | NOT_TWICE_RUNNING),
    .changes = NEWS_OF_ABILITIES,
    .narrow = narrow,
};
