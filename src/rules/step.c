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

Step step_sequel(Step step) {
    Step next = step + 1;
    return step_is_night(next) && STEPS[next]->continues && !STEPS[next]->lot ? next : STEP_COUNT;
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
