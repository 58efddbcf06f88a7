// The course of a night, and what the roles' night steps share.
#pragma once

#include "rules/cards.h"
#include "rules/flow.h"

// Works out which steps this deck calls.
void night_plan(Game *game);

// Calls the step, and wakes its role's holder if he is alive and neither feared nor cursed.
void night_call(Game *game, Sink *sink);

// Notes the seats that a night move names, and where they land.
void night_name(Game *game, Move move, Sink *sink);

Step night_next(Game *game, Sink *sink);

// The fields of a step that wakes one role's holder.
#define NIGHT_STEP(step_key, step_role) \
    .key = (step_key), .role = (step_role), .open = night_call, .close = night_next

static inline Seats night_feared(const Game *game) {
    return game->tonight.landed[VERB_FEAR];
}

// The role's holder, if he is alive and neither feared nor cursed.
static inline Seats night_able(const Game *game, Role role) {
    return cards_holder(game, role) & game->alive & ~night_feared(game) & ~game->cursed;
}

// Asks for another living seat, or a pass.
static inline void night_ask_other(Game *game, int seat) {
    question_ask_other(&game->question, seat, game->alive | MAY_DECLINE);
}

// "Not the same seat two nights running."
static inline void night_bar_repeat(Game *game) {
    question_bar(&game->question, game->last_night.named[game->question.verb], REFUSED_REPEAT);
}

// "Each seat once a game."
static inline void night_bar_named_before(Game *game) {
    question_bar(&game->question, game->ever_named[game->question.verb], REFUSED_NAMED_BEFORE);
}
