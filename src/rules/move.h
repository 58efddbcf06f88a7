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

// What a verb's argument is: its key in JSON, and the fewest and most different seats among the
// choices that it names. Front ends draw shapes, not roles.
#define SHAPES(ROW)                                       \
    ROW(NOTHING, "nothing", 0, 0) /* the choice is YES */ \
    ROW(SEAT, "seat", 1, 1)                               \
    ROW(TWO_SEATS, "two_seats", 2, 2)                     \
    ROW(THREE_SEATS, "three_seats", 3, 3)                 \
    ROW(UP_TO_TWO_SEATS, "up_to_two_seats", 1, 2)         \
    ROW(ROLE, "role", 0, 0)           /* a Role */        \
    ROW(DIRECTION, "direction", 0, 0) /* UP or DOWN */    \
    ROW(RESULT, "result", 0, 0)       /* a Result */

typedef enum {
#define ROW(name, ...) SHAPE_##name,
    SHAPES(ROW)
#undef ROW
} Shape;

enum {
    MAX_NAMED = 3
};

const char *shape_key(Shape shape);
int shape_seat_count(Shape shape);
int shape_fewest_seats(Shape shape);

typedef struct {
    const char *key;  // unique, for catalogues and JSON
    const char *word; // in a record, where two verbs may share one
    Shape shape;
} VerbInfo;

extern const VerbInfo VERBS[VERB_COUNT];

static inline bool verb_is_night(Verb verb) {
    return verb < NIGHT_VERB_COUNT;
}

// Whether one player turns it on another to put him out.
static inline bool verb_is_weapon(Verb verb) {
    return verb == VERB_POISON || verb == VERB_SHOOT || verb == VERB_DUEL || verb == VERB_ACCUSE ||
           verb == VERB_BITE;
}

// How many seats it names at most,
static inline int verb_seat_count(Verb verb) {
    return shape_seat_count(VERBS[verb].shape);
}

// and at least, unless it is declined.
static inline int verb_fewest_seats(Verb verb) {
    return shape_fewest_seats(VERBS[verb].shape);
}

enum {
    LOT = 0,     // the mover that stands for chance
    JUDGE = 31,  // the mover who has no seat
    DECLINE = 0, // the choice `none`, in every shape
    YES = 1,
    UP = 1,
    DOWN = 2,
};

typedef struct {
    uint8_t seat; // or LOT, or JUDGE
    uint8_t verb;
    uint8_t choice;
    uint8_t second; // the other seats of a verb that names several, else NO_SEAT
    uint32_t third; // wide enough to leave no padding, which costs a playout a tenth more
} Move;

static inline Move move_of(int seat, Verb verb, int choice) {
    return (Move){.seat = (uint8_t)seat, .verb = (uint8_t)verb, .choice = (uint8_t)choice};
}

// The seats that a move names, if its verb names any.
static inline Seats move_seats(Move move) {
    return seat_or_nobody(move.choice) | seat_or_nobody(move.second) |
           seat_or_nobody((int)move.third);
}

// Whether it is the judge's note of a vote that he did not count. It names the leaders: one seat,
// those that tied, or none.
static inline bool move_is_result(Move move) {
    return move.seat == JUDGE && VERBS[move.verb].shape == SHAPE_SEAT && move.verb != VERB_REMOVE;
}

// How many seats it must name.
static inline int move_seat_count(Move move) {
    if (move.choice == DECLINE) {
        return 0;
    }
    int named = 1 + (move.second != NO_SEAT) + (move.third != NO_SEAT);
    int most = move_is_result(move) ? MAX_NAMED : verb_seat_count(move.verb);
    int fewest = verb_fewest_seats(move.verb);
    return named > most ? most : named < fewest ? fewest : named;
}

// One of them, from 0, in the order in which they were named.
static inline int move_seat_at(Move move, int index) {
    return index == 0 ? move.choice : index == 1 ? move.second : (int)move.third;
}

// Names one more.
static inline void move_add_seat(Move *move, int seat) {
    if (move->second) {
        move->third = (uint8_t)seat;
    } else if (move->choice) {
        move->second = (uint8_t)seat;
    } else {
        move->choice = (uint8_t)seat;
    }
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
