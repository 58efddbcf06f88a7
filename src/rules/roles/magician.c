// The magician swaps two seats for the rest of the night; night_name does the redirecting.
#include "rules/night.h"

const StepRules MAGICIAN_STEP = {
    NIGHT_STEP("magician", ROLE_MAGICIAN),
    NAMES(VERB_SWAP, NOT_TWICE_A_GAME),
    .changes = NEWS_OF_TARGETS,
};
