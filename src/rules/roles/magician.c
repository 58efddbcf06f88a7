// The magician swaps two seats for the rest of the night; night_name does the redirecting.
#include "rules/night.h"

static void narrow(const Game *game, int seat, Question *question) {
    night_limit(game, seat, game->rules.swap_repeat ? 0 : NOT_TWICE_A_GAME, question);
}

const StepRules MAGICIAN_STEP = {
    NIGHT_STEP("magician", ROLE_MAGICIAN),
    NAMES(VERB_SWAP, 0),
    .changes = NEWS_OF_TARGETS,
    .narrow = narrow,
};
