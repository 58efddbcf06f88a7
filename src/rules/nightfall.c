// A day ends, and the night's choices start afresh.
#include "rules/night.h"
#include "rules/roles/roles.h"

#include <string.h>

static Step close_nightfall(Game *game, Sink *sink) {
    if (game->day >= game->rules.max_days) {
        game->result = RESULT_DRAW;
        return STEP_OVER;
    }
    game->day++;
    Night *night = &game->night;
    for (int i = 0; i < night->deed_count; i++) {
        night->deeds[i].last_night = night->deeds[i].tonight;
        night->deeds[i].tonight = (Aim){0};
    }
    night->has_begun = false;
    night->sealed = game->marked[MARK_SEALS] ? cards_godly(game) : 0;
    night->know_of_fear = 0;
    night->passed_last_night = night->passed;
    night->passed = 0;
    for (int mark = FIRST_PASSING_MARK; mark < MARK_COUNT; mark++) {
        game->marked[mark] = 0;
    }
    police_dog_at_nightfall(game);
    memset(night->landed, 0, sizeof night->landed);
    TELL(sink, EVERYONE, EVENT_NIGHT, .value = game->day);
    pack_at_nightfall(game, sink);
    return night_next(game, sink);
}

const StepRules NIGHTFALL_STEP = {.key = "nightfall", .close = close_nightfall};
