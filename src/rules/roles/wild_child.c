// The wild child picks a model, and becomes a werewolf if he outlives that player.
#include "rules/night.h"
#include "rules/roles/roles.h"

static void wake(Game *game, int seat, Sink *sink) {
    (void)sink;
    question_ask_other(&game->question, seat, game->alive);
}

const StepRules WILD_CHILD_STEP = {
    NIGHT_STEP("wild_child", ROLE_WILD_CHILD),
    .nights = FIRST_NIGHT,
    .verb = VERB_MODEL,
    .wake = wake,
    .play = night_name,
};

void wild_child_after_deaths(Game *game, Seats batch, Sink *sink) {
    int child = game->holder[ROLE_WILD_CHILD];
    if ((batch & game->ever_named[VERB_MODEL]) && seats_has(game->alive, child)) {
        cards_change(game, child, ROLE_WEREWOLF, sink);
    }
}
