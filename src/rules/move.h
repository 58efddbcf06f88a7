// Moves, the decisions that they answer, and why one may be refused.
#pragma once

#include "base/seats.h"

typedef enum {
    // The night's verbs, in the order in which they are played.
    VERB_TAKE,
    VERB_LINK,
    VERB_MODEL,
    VERB_FEAR,
    VERB_SWAP,
    VERB_DREAM,
    VERB_GUARD,
    VERB_KILL,
    VERB_LOT_SEAT, // by day too
    VERB_CHARM,
    VERB_INSPECT,
    VERB_HEAL,
    VERB_POISON,
    VERB_CHECK,
    VERB_HUNT,
    VERB_SILENCE,
    // The day's.
    VERB_RUN,
    VERB_LOT_DIRECTION,
    VERB_WITHDRAW,
    VERB_ELECT,
    VERB_REELECT,
    VERB_ORDER,
    VERB_DONE,
    VERB_VOTE,
    VERB_REVOTE,
    VERB_DECIDE,
    VERB_EXPLODE,
    VERB_BLAST, // the white wolf king's `explode S`
    VERB_DUEL,
    VERB_SHOOT,
    VERB_BADGE,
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

typedef struct {
    Verb verb;
    uint32_t choices; // bit N is set if N is a legal choice; bit DECLINE too
} Option;

static inline bool option_allows(Option option, int choice) {
    return seats_has(option.choices, choice);
}

// The legal choices other than declining.
static inline uint32_t option_targets(Option option) {
    return option.choices & ~seat_bit(DECLINE);
}

enum {
    MAX_OPTIONS = 4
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

// Catalogue entries: refusal.KEY, with no placeholders.
typedef enum {
    ACCEPTED,
    REFUSED_GAME_OVER,
    REFUSED_NO_DECISION,
    REFUSED_OTHER_DECISION,
    REFUSED_BAD_ARGUMENT,
    REFUSED_COMPULSORY,
    REFUSED_NO_SUCH_SEAT,
    REFUSED_DEAD,
    REFUSED_SELF,
    REFUSED_SAME_SEAT,
    REFUSED_REPEAT,
    REFUSED_NAMED_BEFORE,
    REFUSED_PACKMATE,
    REFUSED_UNKNIFABLE,
    REFUSED_POTION_SPENT,
    REFUSED_ONE_POTION,
    REFUSED_NOT_THE_VICTIM,
    REFUSED_SELF_SAVE,
    REFUSED_NOT_A_SPARE,
    REFUSED_MUST_TAKE_WOLF,
    REFUSED_NOT_A_CANDIDATE,
    REFUSED_NOT_TIED,
    REFUSED_FLIPPED,
    REFUSED_NO_FLOOR,
    REFUSAL_COUNT,
} Refusal;

// The whole catalogue key, such as "refusal.dead".
const char *refusal_key(Refusal refusal);
