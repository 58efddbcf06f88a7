// The dreamweaver must make another player the dreamer, who follows him if he dies that night.
#include "rules/night.h"
#include "rules/roles/roles.h"

static bool must_dream(const HouseRules *rules) {
    return !rules->dream_pass;
}

const StepRules DREAMWEAVER_STEP = {
    NIGHT_STEP("dreamweaver", ROLE_DREAMWEAVER),
    NAMES(VERB_DREAM, NOT_HIMSELF),
    .compulsory = must_dream,
};

Seats dreamweaver_second_dreams(const Game *game) {
    Seats dreamers = 0;
    FOR_EACH_SEAT (seat, game->holders[ROLE_DREAMWEAVER]) {
        const Deed *dream = night_deed(game, seat, VERB_DREAM);
        dreamers |= dream->tonight.landed & dream->last_night.landed;
    }
    return dreamers;
}

Seats dreamweaver_followers(const Game *game, Seats batch) {
    return game->step == STEP_RESOLUTION ? night_landed_by(game, VERB_DREAM, batch) : 0;
}
