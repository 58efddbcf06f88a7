// From the second night the demon hunter may hunt. A wolf dies; otherwise he does.
#include "rules/death.h"
#include "rules/night.h"
#include "rules/roles/roles.h"

static void wake(Game *game, int seat, Sink *sink) {
    (void)sink;
    night_ask_other(game, seat);
}

const StepRules DEMON_HUNTER_STEP = {
    NIGHT_STEP("demon_hunter", ROLE_DEMON_HUNTER),
    .nights = LATER_NIGHTS,
    .verb = VERB_HUNT,
    .wake = wake,
    .play = night_name,
};

Seats demon_hunter_resolve(Game *game, Seats safe) {
    Seats quarry = game->tonight.landed[VERB_HUNT];
    if (quarry & ~cards_wolves(game)) {
        return death_cause(game, cards_holder(game, ROLE_DEMON_HUNTER) & ~safe, CAUSE_FAILED_HUNT);
    }
    return death_cause(game, quarry & ~safe, CAUSE_HUNT);
}
