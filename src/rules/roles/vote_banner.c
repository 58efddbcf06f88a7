// The vote banner takes away one player's exile ballots for the next day.
#include "rules/night.h"

const StepRules VOTE_BANNER_STEP = {
    NIGHT_STEP("vote_banner", ROLE_VOTE_BANNER),
    NAMES(VERB_BAN, NOT_TWICE_RUNNING),
};
