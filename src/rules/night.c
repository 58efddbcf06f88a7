#include "rules/night.h"

#include "rules/roles/roles.h"

_Static_assert(STEP_DAWN < 32, "sets of night steps are 32-bit masks");

void night_plan(Game *game) {
    // A pack of kings and beauties wakes like any other.
    uint32_t by_nights[NIGHTS_COUNT] = {[EVERY_NIGHT] = 1U << STEP_PACK | 1U << STEP_DAWN};
    for (Step step = STEP_NIGHTFALL; step < STEP_DAWN; step++) {
        by_nights[STEPS[step]->nights] |= (uint32_t)cards_in_deck(game, STEPS[step]->role) << step;
    }
    game->night_steps[0] = by_nights[EVERY_NIGHT] | by_nights[FIRST_NIGHT];
    game->night_steps[1] = by_nights[EVERY_NIGHT] | by_nights[LATER_NIGHTS];
}

Step night_next(Game *game, Sink *sink) {
    (void)sink;
    return (Step)seats_next_up(game->night_steps[game->day > 1], game->step);
}

void night_call(Game *game, Sink *sink) {
    const StepRules *step = STEPS[game->step];
    flow_announce(game, 0, sink);
    Seats holder = cards_holder(game, step->role) & game->alive;
    if (holder & game->cursed) {
        elder_tell_cursed(game, holder, sink);
    }
    if (holder & night_feared(game) & ~game->pack_met) { // the pack's step has told a member
        TELL(sink, holder, EVENT_FEARED, .seat = game->holder[step->role]);
    }
    if (step->wake && night_able(game, step->role)) {
        step->wake(game, game->holder[step->role], sink);
    }
}

void night_name(Game *game, Move move, Sink *sink) {
    (void)sink;
    Seats named = seat_or_nobody(move.choice) | seat_or_nobody(move.second);
    // Verbs that come before the magician's find no swap yet.
    Seats swap = game->tonight.landed[VERB_SWAP];
    game->tonight.named[move.verb] = named;
    game->tonight.landed[move.verb] = (named & swap) ? named ^ swap : named;
    game->ever_named[move.verb] |= named;
}

static Step close_nightfall(Game *game, Sink *sink) {
    if (game->day >= game->rules.max_days) {
        game->result = RESULT_DRAW;
        return STEP_OVER;
    }
    game->day++;
    game->last_night = game->tonight;
    game->tonight = (Night){0};
    TELL(sink, EVERYONE, EVENT_NIGHT, .value = game->day);
    pack_at_nightfall(game, sink);
    return night_next(game, sink);
}

const StepRules NIGHTFALL_STEP = {.key = "nightfall", .close = close_nightfall};
