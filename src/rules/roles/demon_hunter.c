// From the second night the demon hunter may hunt. A wolf dies; otherwise he does.
#include "rules/death.h"
#include "rules/night.h"
#include "rules/roles/roles.h"

const StepRules DEMON_HUNTER_STEP = {
    NIGHT_STEP("demon_hunter", ROLE_DEMON_HUNTER),
    NAMES(VERB_HUNT, NOT_HIMSELF),
    .nights = LATER_NIGHTS,
};

Seats demon_hunter_resolve(Game *game, Seats safe) {
    Seats wolves = cards_wolves(game);
    return death_cause(game, night_landed(game, VERB_HUNT) & wolves & ~safe, CAUSE_HUNT) |
           death_cause(game, night_actors_on(game, VERB_HUNT, ~wolves) & ~safe, CAUSE_FAILED_HUNT);
}
