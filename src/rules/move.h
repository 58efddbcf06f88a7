// Moves, and the decisions that they answer.
#pragma once

#include "base/seats.h"
#include "rules/refusal.h"
#include "rules/role.h"

// The night's come first, in the order in which they are played.
typedef enum {
#define VERB_SPELT(name, ...) VERB_##name,
#include "rules/roster.inc"
    VERB_COUNT,
    NIGHT_VERB_COUNT = VERB_RUN,
} Verb;

// What a verb's argument is. Front ends draw shapes, not roles.
typedef enum {
    SHAPE_NOTHING,   // the choice is YES
    SHAPE_SEAT,      // a seat
    SHAPE_TWO_SEATS, // two different seats, both among the choices
    SHAPE_ROLE,      // a Role
    SHAPE_DIRECTION, // UP or DOWN
} Shape;

typedef struct {
    const char *key;  // unique, for catalogues and JSON
    const char *word; // in a record, where two verbs may share one
    Shape shape;
} VerbInfo;

extern const VerbInfo VERBS[VERB_COUNT];

static inline bool verb_is_night(Verb verb) {
    return verb < NIGHT_VERB_COUNT;
}

// How many seats it names, unless it is declined.
static inline int verb_seat_count(Verb verb) {
    return VERBS[verb].shape == SHAPE_TWO_SEATS ? 2 : VERBS[verb].shape == SHAPE_SEAT;
}

enum {
    LOT = 0,     // the mover that stands for chance
    DECLINE = 0, // the choice `none`, in every shape
    YES = 1,
    UP = 1,
    DOWN = 2,
};

typedef struct {
    uint8_t seat; // or LOT
    uint8_t verb;
    uint8_t choice;
    uint8_t second; // the other seat of SHAPE_TWO_SEATS, else 0
} Move;

static inline Move move_of(int seat, Verb verb, int choice) {
    return (Move){(uint8_t)seat, (uint8_t)verb, (uint8_t)choice, 0};
}

// The seats that a move names, if its verb names any.
static inline Seats move_seats(Move move) {
    return seat_or_nobody(move.choice) | seat_or_nobody(move.second);
}

// Bit N is set if N is a legal choice, of whatever shape; bit DECLINE too.
typedef uint64_t Choices;

enum {
    CHOICE_LIMIT = 64
};

static inline Choices choice_bit(int choice) {
    return (Choices)1 << choice;
}

typedef struct {
    Verb verb;
    Choices choices;
} Option;

static inline bool option_allows(Option option, int choice) {
    return choice < CHOICE_LIMIT && ((option.choices >> choice) & 1U);
}

// The legal choices other than declining.
static inline Choices option_picks(Option option) {
    return option.choices & ~choice_bit(DECLINE);
}

// The same, of a verb that names seats.
static inline Seats option_targets(Option option) {
    return (Seats)option_picks(option);
}

// The lowest of the picks that is above `choice`, or DECLINE. From DECLINE it gives the first.
static inline int option_next(Option option, int choice) {
    return bits_above(option.choices, choice);
}

// NOLINTBEGIN(bugprone-macro-parentheses): `pick` is a name being declared
#define FOR_EACH_PICK(pick, option) \
    for (int pick = option_next(option, DECLINE); pick; pick = option_next(option, pick))
// NOLINTEND(bugprone-macro-parentheses)

enum {
#define CUT_IN(name) CUT_IN_##name,
#include "rules/roster.inc"
    CUT_IN_COUNT,
    MAX_OPTIONS = 1 + CUT_IN_COUNT,
};

// All that one seat may do now. It holds nothing that the seat may not know.
typedef struct {
    int seat;
    bool awaited;  // the game waits for options[0]; the other options interrupt
    bool may_talk; // it has the floor, or is in the pack at night
    int option_count;
    Option options[MAX_OPTIONS];
    Seats pack;    // while it picks the knife: the living pack,
    int pack_pick; // and the seat that a packmate last picked, if any
} Decision;
