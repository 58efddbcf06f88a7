#include "table/laps.h"

#include "table/calls.h"

static bool known_dead(const View *view, Step step) {
    FOR_EACH_SEAT (seat, seats_up_to(view->seat_count) & ~view->alive) {
        if (!STEPS[step]->by_pack && view->role[seat] && view->role[seat] == step_role(step)) {
            return !call_is_shared(&view->setup, step);
        }
    }
    return false;
}

// The thief is no reason to wait for a step that only he could then answer: he does so at once.
static int lap_after(const Laps *laps, StepSet asked, Step step) {
    int lap = 1;
    FOR_EACH_NIGHT_STEP (earlier) {
        if (steps_has(asked, earlier) && step_waits_for(step, earlier) &&
            laps->of_step[earlier] >= lap) {
            lap = laps->of_step[earlier] + 1;
        }
    }
    return lap;
}

Laps laps_plan(const Game *game, const View *view) {
    Laps laps = {.count = 1, .of_step = {[STEP_NIGHTFALL] = 1}};
    StepSet asked = {0};
    FOR_EACH_NIGHT_STEP (step) {
        const StepRules *rules = STEPS[step];
        if (rules->shows == SHOWS_HINT || rules->role == ROLE_NONE) {
            laps.of_step[step] = NO_LAP;
        } else if (rules->continues) {
            laps.of_step[step] = laps.of_step[step - 1];
        } else if (!steps_has(game_calls(game, view->day), step) || known_dead(view, step)) {
            laps.of_step[step] = 1;
        } else {
            int lap = lap_after(&laps, asked, step);
            laps.of_step[step] = (uint8_t)lap;
            laps.count = lap > laps.count ? lap : laps.count;
            steps_add(&asked, step);
        }
    }
    return laps;
}
