#include "table/laps.h"

#define STEP_BIT(name) (1U << STEP_##name)
#define AFTER(steps) \
    { .listed = true, .waits_for = (steps) }

typedef struct {
    bool listed;
    bool hint; // its holder learns the same on dying, so it is not worth a lap for everyone
    uint32_t waits_for;
} Needs;

// A step that is not listed is safe but slow: it waits for all before it, and all after it wait.
// The thief is no reason to wait for a step that only he could then answer: he does so at once.
static const Needs NEEDS[STEP_DAWN] = {
    [STEP_THIEF] = AFTER(0),
    [STEP_CUPID] = AFTER(0),
    [STEP_LOVERS] = AFTER(STEP_BIT(CUPID)),
    [STEP_WILD_CHILD] = AFTER(0),
    [STEP_NIGHTMARE] = AFTER(0),
    [STEP_MAGICIAN] = AFTER(STEP_BIT(NIGHTMARE)),
    [STEP_DREAMWEAVER] = AFTER(STEP_BIT(NIGHTMARE)),
    [STEP_GUARD] = AFTER(STEP_BIT(NIGHTMARE)),
    [STEP_PACK] = AFTER(STEP_BIT(NIGHTMARE) | STEP_BIT(THIEF)),
    [STEP_WOLF_BEAUTY] = AFTER(STEP_BIT(NIGHTMARE) | STEP_BIT(THIEF)),
    [STEP_HIDDEN_WOLF] = AFTER(STEP_BIT(NIGHTMARE) | STEP_BIT(THIEF)),
    [STEP_GARGOYLE] = AFTER(STEP_BIT(NIGHTMARE) | STEP_BIT(THIEF) | STEP_BIT(MAGICIAN)),
    [STEP_WITCH] = AFTER(STEP_BIT(NIGHTMARE) | STEP_BIT(PACK)),
    [STEP_SEER] = AFTER(STEP_BIT(NIGHTMARE) | STEP_BIT(THIEF) | STEP_BIT(MAGICIAN)),
    [STEP_GRAVEKEEPER] = AFTER(STEP_BIT(NIGHTMARE)),
    [STEP_DEMON_HUNTER] = AFTER(STEP_BIT(NIGHTMARE)),
    [STEP_SILENCER] = AFTER(STEP_BIT(NIGHTMARE)),
    [STEP_RESOLUTION] = {.listed = true, .hint = true},
    [STEP_HUNTER] = {.listed = true, .hint = true},
    [STEP_WOLF_KING] = {.listed = true, .hint = true},
};

static bool known_dead(const View *view, Step step) {
    FOR_EACH_SEAT (seat, seats_up_to(view->seat_count) & ~view->alive) {
        if (step != STEP_PACK && view->role[seat] && view->role[seat] == step_role(step)) {
            return true;
        }
    }
    return false;
}

static int lap_after(const Laps *laps, uint32_t steps) {
    int lap = 1;
    FOR_EACH_SEAT (step, steps) {
        lap = laps->of_step[step] >= lap ? laps->of_step[step] + 1 : lap;
    }
    return lap;
}

Laps laps_plan(const Game *game, const View *view) {
    Laps laps = {.count = 1, .of_step = {[STEP_NIGHTFALL] = 1}};
    uint32_t called = game->night_steps[view->day > 1];
    uint32_t earlier = 0;
    uint32_t unlisted = 0;
    for (Step step = STEP_NIGHTFALL + 1; step < STEP_DAWN; step++) {
        const Needs *needs = &NEEDS[step];
        bool goes_on = !needs->listed && step_role(step) == step_role(step - 1);
        if (needs->hint) {
            laps.of_step[step] = NO_LAP;
        } else if (goes_on) { // the second part of a call, such as the poison
            laps.of_step[step] = laps.of_step[step - 1];
        } else if (!seats_has(called, step) || known_dead(view, step)) {
            laps.of_step[step] = 1;
        } else {
            int lap =
                lap_after(&laps, needs->listed ? earlier & (needs->waits_for | unlisted) : earlier);
            laps.of_step[step] = (uint8_t)lap;
            laps.count = lap > laps.count ? lap : laps.count;
            earlier |= 1U << step;
            unlisted |= needs->listed ? 0 : 1U << step;
        }
    }
    return laps;
}
