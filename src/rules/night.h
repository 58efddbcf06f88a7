// The course of a night, and what the roles' night steps share.
#pragma once

#include "rules/cards.h"
#include "rules/flow.h"

// Works out which steps this deck calls.
void night_plan(Game *game);

// Calls the step, and wakes each holder of its role who is alive and neither feared nor cursed.
void night_call(Game *game, Sink *sink);

// What one of those holders may choose.
void night_ask(const Game *game, int seat, Question *question);

// NOT_TWICE_RUNNING, for a step in which it depends on a house rule.
void night_bar_repeat(const Game *game, int seat, Question *question);

// Notes whom a night move names and where that lands, and gives any answer.
void night_name(Game *game, Move move, Sink *sink);

Step night_next(Game *game, Sink *sink);

// The fields of a step that wakes a role's holders,
#define NIGHT_STEP(step_key, step_role) \
    .key = (step_key), .role = (step_role), .open = night_call, .close = night_next

// that asks each to name seats,
#define NAMES(step_verb, name_limits) \
    .verb = (step_verb), .limits = (name_limits), .play = night_name

// and that tells each something of the seat reached.
#define ANSWERS(show) \
    .answer = (show), .shows = SHOWS_ANSWER, .heeds = NEWS_OF_CARDS | NEWS_OF_TARGETS

// Two such answers.
void night_show_role(const Game *game, Move move, int reached, Sink *sink);
void night_show_reading(const Game *game, Move move, int reached, Sink *sink);

// What the seat has done with a verb; all empty if nothing. The knife is the LOT's.
const Deed *night_deed(const Game *game, int seat, Verb verb);

// Where the verb landed tonight, from these seats' hands.
Seats night_landed_by(const Game *game, Verb verb, Seats actors);

// Whose verb landed on any of these seats tonight.
Seats night_actors_on(const Game *game, Verb verb, Seats targets);

// Where it landed from anyone's.
static inline Seats night_landed(const Game *game, Verb verb) {
    return game->night.landed[verb];
}

// The role's holders who are alive and neither feared nor cursed.
static inline Seats night_able(const Game *game, Role role) {
    return game->holders[role] & game->alive & ~night_landed(game, VERB_FEAR) &
           ~game->marked[MARK_CURSED];
}
