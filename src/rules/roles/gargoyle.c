// The gargoyle learns the role of a seat that he has not named before.
#include "rules/night.h"

const StepRules GARGOYLE_STEP = {
    NIGHT_STEP("gargoyle", ROLE_GARGOYLE),
    NAMES(VERB_INSPECT, NOT_HIMSELF | NOT_TWICE_A_GAME),
    ANSWERS(night_show_role),
};
