// The wild child picks a model, and becomes a werewolf if he outlives that player.
#include "rules/night.h"
#include "rules/roles/roles.h"

const StepRules WILD_CHILD_STEP = {
    NIGHT_STEP("wild_child", ROLE_WILD_CHILD),
    NAMES(VERB_MODEL, NOT_HIMSELF),
    .nights = FIRST_NIGHT,
    .compulsory = step_always,
};

void wild_child_after_deaths(Game *game, Seats batch, Sink *sink) {
    FOR_EACH_SEAT (child, game->holders[ROLE_WILD_CHILD] & game->alive) {
        int model = seats_first(batch & night_deed(game, child, VERB_MODEL)->ever_named);
        bool was_exiled = game->causes[model] & CAUSE_BIT(CAUSE_EXILE);
        if (model && (was_exiled || game->rules.wild_child_turns == TURNS_ON_DEATH)) {
            cards_change(game, child, ROLE_WEREWOLF, sink);
        }
    }
}
