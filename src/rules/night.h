// The course of a night, and what the roles' night steps share.
#pragma once

#include "rules/cards.h"
#include "rules/flow.h"

// Works out which steps this deck calls.
void night_plan(Game *game);

// Calls the step, and wakes each holder of its role who is able to act,
void night_call(Game *game, Sink *sink);

// or each of these.
void night_wake(Game *game, Seats holders, Sink *sink);

// Tells those of `seats` who are feared and do not know it yet.
void night_tell_feared(Game *game, Seats seats, Sink *sink);

// What one of those holders may choose.
void night_ask(const Game *game, int seat, Question *question);

// Applies NameLimits, for a step in which they depend on a house rule.
void night_limit(const Game *game, int seat, unsigned limits, Question *question);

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

// An answer that a godly player gets by looking.
#define LOOKS(show) ANSWERS(show), .looks = true, .rebounds = true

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

// Those who have looked at any of these seats tonight.
Seats night_lookers(const Game *game, Seats targets);

// Those who lose the night, by fear or the seal.
static inline Seats night_blocked(const Game *game) {
    return night_landed(game, VERB_FEAR) | game->night.sealed;
}

// Those who are alive, and neither blocked nor cursed.
static inline Seats night_able(const Game *game) {
    return game->alive & ~night_blocked(game) & ~game->marked[MARK_CURSED];
}
