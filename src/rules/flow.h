// Inside the rules: how a step is written, and how it tells people what happens.
#pragma once

#include "rules/game.h"

// A move that nobody waits for, such as an explosion.
typedef struct {
    Verb verb;
    Seats (*open_to)(const Game *game); // who may make it now: living seats, or JUDGE
    void (*play)(Game *game, Move move, Sink *sink);
    Choices choices; // if it names no seat; otherwise they are the other living seats
} Interruption;

// Stops a build whose roles have outgrown an array, even one without assertions.
static inline void flow_require(bool has_room) {
    if (!has_room) {
        __builtin_trap();
    }
}

// Drops the open question and opens a step.
static inline void flow_enter(Game *game, Step step, Sink *sink) {
    const StepRules *rules = STEPS[step];
    game->step = (uint8_t)step;
    game->question.awaited = 0;
    game->question.is_deferred = false;
    game->question.verb = (uint8_t)rules->verb;
    if (rules->open) {
        rules->open(game, sink);
    }
}

// TELL(sink, audience, EVENT_KIND, .field = value, ...). Without a sink nothing is evaluated.
#define TELL(sink, audience, ...)                                                  \
    do {                                                                           \
        if (sink) {                                                                \
            (sink)->hear((sink), &(const Event){.kind = __VA_ARGS__}, (audience)); \
        }                                                                          \
    } while (0)

// Ends the game at once, by a move that nobody waited for.
static inline void flow_end(Game *game, Result result, Sink *sink) {
    game->result = (uint8_t)result;
    flow_enter(game, STEP_OVER, sink);
}

// Announces the present step and the seats that it publicly concerns.
static inline void flow_announce(const Game *game, Seats seats, Sink *sink) {
    TELL(sink, EVERYONE, EVENT_STEP, .value = game->step, .seats = seats);
}

// The choices of a question. For seats, offer the living and bar the rest with a reason.
enum {
    MAY_DECLINE = 1 << DECLINE,
    ONLY_YES = 1 << YES,
    EITHER_DIRECTION = 1 << UP | 1 << DOWN,
};

static inline Choices question_choices(const Question *question, int seat) {
    if (__builtin_expect(!question->not_self, true)) {
        return question->choices;
    }
    return question->choices & ~(Choices)(question->not_self & seat_bit(seat));
}

static inline void question_ask(Question *question, Seats movers, Choices choices) {
    question->awaited = movers;
    question->choices = choices;
    question->not_self = 0;
    question->bar_count = 0;
}

// Takes away declining, unless nothing else is left.
static inline void question_compel(Question *question, int seat) {
    if (question_choices(question, seat) & ~(Choices)MAY_DECLINE) {
        question->choices &= ~(Choices)MAY_DECLINE;
    }
}

// Takes choices away. A choice barred twice is refused with the first reason.
static inline void question_bar(Question *question, Choices barred, Refusal reason) {
    barred &= question->choices & ~(Choices)MAY_DECLINE;
    if (barred) {
        flow_require(question->bar_count < MAX_BARS);
        question->choices &= ~barred;
        question->barred[question->bar_count] = barred;
        question->bar_reason[question->bar_count++] = (uint8_t)reason;
    }
}
