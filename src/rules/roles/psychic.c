// The psychic learns one other player's role each night.
#include "rules/night.h"

const StepRules PSYCHIC_STEP = {
    NIGHT_STEP("psychic", ROLE_PSYCHIC),
    NAMES(VERB_DIVINE, NOT_HIMSELF),
    LOOKS(night_show_role),
    .lent = true,
};
