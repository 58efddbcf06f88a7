// The dreamweaver must make another player the dreamer, who follows him if he dies that night.
#include "rules/night.h"
#include "rules/roles/roles.h"

static void wake(Game *game, int seat, Sink *sink) {
    (void)sink;
    question_ask_other(&game->question, seat, game->alive);
}

const StepRules DREAMWEAVER_STEP = {
    NIGHT_STEP("dreamweaver", ROLE_DREAMWEAVER),
    .verb = VERB_DREAM,
    .wake = wake,
    .play = night_name,
};

Seats dreamweaver_followers(const Game *game, Seats batch) {
    bool fires = game->step == STEP_RESOLUTION && (batch & cards_holder(game, ROLE_DREAMWEAVER));
    return fires ? game->tonight.landed[VERB_DREAM] : 0;
}
