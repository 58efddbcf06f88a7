// Inside the rules: how a step is written, and how it tells people what happens.
#pragma once

#include "rules/game.h"

typedef enum {
    EVERY_NIGHT,
    FIRST_NIGHT,
    LATER_NIGHTS,
    WHEN_SENT, // only when another step leads to it
    NIGHTS_COUNT,
} Nights;

// A step is opened, played until nobody is awaited, and closed.
typedef struct {
    const char *key;
    Verb verb; // of the question that it asks, if it asks one
    void (*open)(Game *game, Sink *sink);
    // The move is legal, and its mover is no longer awaited.
    void (*play)(Game *game, Move move, Sink *sink);
    // Returns the step that follows. Without it, `then` does.
    Step (*close)(Game *game, Sink *sink);
    Step then;

    // A night step is called when its role is in the deck. With ROLE_NONE it always is, and so is
    // the pack's.
    Role role;
    Nights nights;
    // For night_call: what the role's holder is asked or told, if he is alive and able.
    void (*wake)(Game *game, int seat, Sink *sink);
} StepRules;

extern const StepRules *const STEPS[STEP_COUNT];

// A move that nobody waits for, such as an explosion.
typedef struct {
    Verb verb;
    // Fills in the question, or returns false if the seat may not do this now.
    bool (*offer)(const Game *game, int seat, Question *question);
    void (*play)(Game *game, Move move, Sink *sink);
} Interruption;

// Drops the open question and opens a step.
static inline void flow_enter(Game *game, Step step, Sink *sink) {
    const StepRules *rules = STEPS[step];
    game->step = (uint8_t)step;
    game->question.awaited = 0;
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

static inline void question_ask(Question *question, Seats movers, uint32_t choices) {
    question->awaited = movers;
    question->choices = choices;
    question->not_self = 0;
    question->bar_count = 0;
}

// Takes choices away. A choice barred twice is refused with the first reason.
static inline void question_bar(Question *question, uint32_t barred, Refusal reason) {
    barred &= question->choices & ~(uint32_t)MAY_DECLINE;
    if (barred) {
        question->choices &= ~barred;
        question->barred[question->bar_count] = barred;
        question->bar_reason[question->bar_count++] = (uint8_t)reason;
    }
}

// Asks one seat for any living seat but his own.
static inline void question_ask_other(Question *question, int seat, uint32_t choices) {
    question_ask(question, seat_bit(seat), choices);
    question->not_self = seat_bit(seat);
}
