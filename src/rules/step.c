#include "rules/step.h"

#define STEP(name) extern const StepRules name##_STEP;
#include "rules/roster.inc"

const StepRules *const STEPS[STEP_COUNT] = {
#define STEP(name) &name##_STEP,
#include "rules/roster.inc"
};

Step step_asking(Verb verb) {
    Step step = 0;
    while (step < STEP_COUNT && step_verb(step) != verb) {
        step++;
    }
    return step;
}

bool step_always(const HouseRules *rules) {
    (void)rules;
    return true;
}

Step step_sequel(Step step, bool deck_learns) {
    Step next = step + 1;
    bool is_sequel = step_is_night(next) && step_continues(next, deck_learns) && !STEPS[next]->lot;
    return is_sequel ? next : STEP_COUNT;
}

bool step_waits_for(Step step, Step earlier) {
    return earlier < step && (STEPS[earlier]->changes & (STEPS[step]->heeds | NEWS_OF_ABILITIES));
}

bool steps_show_secret_by(StepSet called, Step step) {
    FOR_EACH_NIGHT_STEP (earlier) {
        // Whoever loses his ability is told so, in some later call.
        bool tells = STEPS[earlier]->shows || (STEPS[earlier]->changes & NEWS_OF_ABILITIES);
        if (earlier <= step && steps_has(called, earlier) && tells) {
            return true;
        }
    }
    return false;
}
