// From the second night the dancer names three players. If they split two against one, the one
// dies.
#include "rules/night.h"
#include "rules/roles/roles.h"

const StepRules DANCER_STEP = {
    NIGHT_STEP("dancer", ROLE_DANCER),
    NAMES(VERB_DANCE, NOT_TWICE_A_GAME),
    .nights = LATER_NIGHTS,
    .compulsory = step_always,
    .changes = NEWS_OF_DANCE,
};

Seats dancer_sheltered(const Game *game) {
    Seats dance = night_landed(game, VERB_DANCE);
    return dance & game->holders[ROLE_DANCER] ? dance : 0;
}

Seats dancer_odd_one_out(const Game *game) {
    Seats dance = night_landed(game, VERB_DANCE);
    Seats wolves = dance & (cards_wolves(game) ^ night_landed(game, VERB_MASK));
    return seats_several(wolves) ? dance & ~wolves : wolves;
}
