// The pure white learns one other player's role each night; resolution.c has what her gaze kills.
#include "rules/night.h"

const StepRules PURE_WHITE_STEP = {
    NIGHT_STEP("pure_white", ROLE_PURE_WHITE),
    NAMES(VERB_PURIFY, NOT_HIMSELF),
    LOOKS(night_show_role),
};
