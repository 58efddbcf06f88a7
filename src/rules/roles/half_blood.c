// The half-blood follows a player on the first night, and wins exactly when that player does.
#include "rules/night.h"
#include "rules/roles/roles.h"

const StepRules HALF_BLOOD_STEP = {
    NIGHT_STEP("half_blood", ROLE_HALF_BLOOD),
    NAMES(VERB_FOLLOW, NOT_HIMSELF),
    .nights = FIRST_NIGHT,
    .compulsory = step_always,
};

void half_blood_regroup(const Game *game, Camps *camps) {
    FOR_EACH_SEAT (seat, game->holders[ROLE_HALF_BLOOD]) {
        Seats leader = night_deed(game, seat, VERB_FOLLOW)->ever_named;
        for (Result result = RESULT_VILLAGE; result < RESULT_COUNT; result++) {
            camps->team[result] |= camps->team[result] & leader ? seat_bit(seat) : 0;
        }
    }
}
