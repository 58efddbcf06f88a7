// The wolf witch learns the role of a player outside the pack; resolution.c has what her gaze
// kills.
#include "rules/night.h"

const StepRules WOLF_WITCH_STEP = {
    NIGHT_STEP("wolf_witch", ROLE_WOLF_WITCH),
    NAMES(VERB_SCRY, NOT_HIMSELF | NOT_IN_PACK),
    ANSWERS(night_show_role),
};
