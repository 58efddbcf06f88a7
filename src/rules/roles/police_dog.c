// On the night after an accusation the police dog may sniff, if that named a wolf, or else bite.
// The table knows which, so only that step is called.
#include "rules/night.h"
#include "rules/roles/roles.h"

const StepRules BITE_STEP = {
    NIGHT_STEP("bite", ROLE_POLICE_DOG),
    NAMES(VERB_BITE, NOT_HIMSELF),
    .nights = WHEN_SENT,
};

const StepRules SNIFF_STEP = {
    NIGHT_STEP("sniff", ROLE_POLICE_DOG),
    NAMES(VERB_SNIFF, NOT_HIMSELF),
    LOOKS(night_show_reading),
    .nights = WHEN_SENT,
};

void police_dog_at_nightfall(Game *game) {
    if (cards_in_deck(game, ROLE_POLICE_DOG)) {
        StepSet *calls = &game->night_steps[1];
        calls->bits &= ~(1ULL << STEP_BITE | 1ULL << STEP_SNIFF);
        calls->bits |= game->owed_step ? 1ULL << game->owed_step : 0;
        game->owed_step = 0;
    }
}
