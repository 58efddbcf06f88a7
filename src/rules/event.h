// Events: all that anyone ever learns of a game. Each is born with its audience.
#pragma once

#include "rules/talk.h"

// Each comment names the fields in use. "Seat" is also the audience of a private event.
typedef enum {
    // Public.
    EVENT_NIGHT,      // value: its number
    EVENT_DAY,        // value: its number
    EVENT_STEP,       // value: the Step called, even if it is empty. seats, by day: the speakers,
                      // candidates, tied, sheriff, or the dead who might shoot
    EVENT_FLOOR,      // seat begins to speak; value: the Step
    EVENT_GROWL,      // value: whether the bear growls
    EVENT_CANDIDATES, // seats signed up
    EVENT_WITHDREW,   // seat
    EVENT_DIRECTION,  // seat (the sheriff, or LOT) chose value: UP or DOWN
    EVENT_FIRST_SEAT, // a lot starts the discussion at target
    EVENT_BALLOTS,    // seats voted for target, or abstained; value: the total, in half votes
    EVENT_TIE,        // seats
    EVENT_TIE_BROKEN, // seat (the sheriff, or LOT) picked target
    EVENT_ELECTED,    // seat; NO_SEAT: there will be no sheriff
    EVENT_SUSPENDED,  // the election goes on tomorrow
    EVENT_BADGE,      // seat passes it to target, or tears it
    EVENT_NIGHT_DEAD, // seats; none after a peaceful night
    EVENT_SILENCED,   // seat, or NO_SEAT
    EVENT_EXILED,     // seat dies; NO_SEAT: nobody is exiled
    EVENT_FLIPPED,    // seat is the idiot, and stays
    EVENT_SHOT,       // seat kills target; value: the shooter's Role, if the shot shows it
    EVENT_EXPLODED,   // seat dies, taking target if any
    EVENT_DUEL,       // seat, the knight, duels target; value: target is a wolf and dies, else seat
    EVENT_FOLLOWED,   // seats die by a link
    EVENT_DEAD_SIDE,  // dead seat's Side is value
    EVENT_DEAD_ROLE,  // dead seat's Role is value
    EVENT_GAME_OVER,  // value: the Result; seats: the winners
    EVENT_FINAL_ROLE, // seat ended as the Role in value
    EVENT_TALK,       // talk; by night only the pack hears it
    // Private.
    EVENT_CARD,         // seat is dealt the Role in value
    EVENT_NEW_ROLE,     // seat becomes the Role in value
    EVENT_MOVE,         // move: every move, to its mover; the knife's picks and lot to the pack
    EVENT_SPARE,        // seat, the thief, sees a spare card; value: its Role
    EVENT_LOVER,        // seat loves target
    EVENT_PACKMATE,     // to the pack: seat is a member; value: its Role
    EVENT_PACK_SEEN,    // seat, outside the pack, learns its seats
    EVENT_KNIFE,        // to the pack: target is named, or nobody
    EVENT_KNIFE_FEARED, // to the pack: fear has stopped the knife
    EVENT_VICTIM,       // seat, the witch, learns that the pack named target, or nobody
    EVENT_SIDE_SEEN,    // seat is shown that target reads as value, a Side
    EVENT_ROLE_SEEN,    // seat is shown that target is value, a Role
    EVENT_EMPTY_GRAVE,  // seat learns that nobody was exiled
    EVENT_FEARED,       // seat
    EVENT_CURSED,       // seat
    EVENT_CAN_SHOOT,    // seat; value: whether it could
    // For the judge alone, and for retelling the game.
    EVENT_DOOMED, // seat dies tonight of causes
    EVENT_KIND_COUNT,
} EventKind;

typedef enum {
    RESULT_NONE,
    RESULT_VILLAGE,
    RESULT_WOLVES,
    RESULT_LOVERS,
    RESULT_DRAW,
    RESULT_COUNT,
} Result;

typedef enum {
    CAUSE_KNIFE,
    CAUSE_POISON,
    CAUSE_HUNT,
    CAUSE_FAILED_HUNT,
    CAUSE_REFLECTION,
    CAUSE_SECOND_DREAM,
    CAUSE_EXILE,
    CAUSE_HUNTER_SHOT,
    CAUSE_KING_SHOT,
    CAUSE_EXPLOSION,
    CAUSE_TAKEN,
    CAUSE_DUEL,
    CAUSE_LOVER, // from here on, the links
    CAUSE_CHARM,
    CAUSE_DREAM,
    CAUSE_COUNT,
} Cause;

typedef struct {
    uint8_t kind;
    uint8_t seat;
    uint8_t target;
    uint8_t value;
    Seats seats;
    uint32_t causes; // a bit for each Cause
    Move move;
    Talk talk;
} Event;

// What an event's `value` is, for code that treats all kinds alike.
typedef enum {
    VALUE_UNUSED,
    VALUE_NUMBER,
    VALUE_FLAG,
    VALUE_STEP,
    VALUE_ROLE,
    VALUE_SIDE,
    VALUE_DIRECTION,
    VALUE_HALF_VOTES,
    VALUE_RESULT,
} ValueType;

typedef struct {
    const char *key; // the enumerator's name in lower case
    ValueType value_type;
} EventInfo;

extern const EventInfo EVENTS[EVENT_KIND_COUNT];
extern const char *const RESULT_KEYS[RESULT_COUNT];
extern const char *const CAUSE_KEYS[CAUSE_COUNT];

// An audience is a set of seats. The judge hears all; only EVERYONE includes the onlookers.
#define EVERYONE (~(Seats)0)
#define JUDGE_ONLY ((Seats)0)

// Where events go. Embed it first in a listener's struct. A NULL sink makes events cost nothing.
typedef struct Sink Sink;
struct Sink {
    void (*hear)(Sink *sink, const Event *event, Seats audience);
};
