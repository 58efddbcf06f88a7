// The eclipse queen shades a seat, from which the gods' looks, guard and poison rebound. The first
// night on which any does spends her; night_name does both.
#include "rules/night.h"

static void narrow(const Game *game, int seat, Question *question) {
    question_bar(question, seats_has(game->marked[MARK_SPENT], seat) ? game->alive : 0,
                 REFUSED_SPENT);
}

const StepRules ECLIPSE_STEP = {
    NIGHT_STEP("eclipse_queen", ROLE_ECLIPSE_QUEEN),
    NAMES(VERB_ECLIPSE, NOT_TWICE_RUNNING),
    .changes = NEWS_OF_TARGETS,
    .narrow = narrow,
};
