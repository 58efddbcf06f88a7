// The nightmare fears a player, who loses the night; night_able is where that takes effect.
#include "rules/night.h"

// On the first night he has not met the pack, and may fear one of it.
const StepRules NIGHTMARE_STEP = {
    NIGHT_STEP("nightmare", ROLE_NIGHTMARE),
    NAMES(VERB_FEAR, NOT_HIMSELF | NOT_IN_PACK | NOT_TWICE_RUNNING | NO_SECOND_PASS),
    .changes = NEWS_OF_ABILITIES,
};
