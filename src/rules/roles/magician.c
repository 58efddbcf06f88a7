// The magician swaps two seats for the rest of the night.
#include "rules/night.h"
#include "rules/roles/roles.h"

const StepRules MAGICIAN_STEP = {
    NIGHT_STEP("magician", ROLE_MAGICIAN),
    NAMES(VERB_SWAP, NOT_TWICE_A_GAME),
    .changes = NEWS_OF_TARGETS,
};

Seats magician_redirect(const Game *game, Seats named) {
    FOR_EACH_SEAT (seat, game->holders[ROLE_MAGICIAN]) {
        Seats pair = night_deed(game, seat, VERB_SWAP)->tonight.named;
        named ^= seats_count(named & pair) == 1 ? pair : 0;
    }
    return named;
}
