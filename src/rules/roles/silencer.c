// The silencer takes away one player's speeches for the next day.
#include "rules/night.h"

const StepRules SILENCER_STEP = {
    NIGHT_STEP("silencer", ROLE_SILENCER),
    NAMES(VERB_SILENCE, NOT_TWICE_RUNNING),
};
