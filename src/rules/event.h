// Events: all that anyone ever learns of a game. Each is born with its audience.
#pragma once

#include "rules/role.h"
#include "rules/talk.h"

typedef enum {
#define EVENT(name, ...) EVENT_##name,
#include "rules/events.inc"
    EVENT_KIND_COUNT,
} EventKind;

// Where a line of talk stands among the day's, so that it can be worded as part of a speech and
// unlike any earlier line. The rules leave it empty, and a log fills it in: see view/delivery.h.
typedef struct {
    uint8_t origin; // the first to say this same thing today; NO_SEAT if the line is to be plain
    uint8_t day;
    uint8_t step;
    uint8_t repeats;        // how often it has been said today
    uint8_t manner_repeats; // by those who talk in the speaker's manner
    uint8_t step_repeats;   // in this kind of step
    bool own_repeat : 1;    // by the speaker
    bool goes_on : 1;       // it is not the first line of its speech
    bool same_kind : 1;     // as the line before
    bool replies : 1;       // somebody else has talked today
    bool glosses : 1;       // it gives the sense of free speech just before it
} Delivery;

typedef struct {
    uint8_t kind;
    uint8_t seat;
    uint8_t target;
    uint8_t value;
    Seats seats;
    CauseSet causes;
    Move move;
    Talk talk;
    Delivery delivery;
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

// Who may hear a kind of event. The rules name the seats as they tell it, and playouts compare.
typedef enum {
    TO_ALL,
    TO_ROOM,  // those who are awake: all by day, and the living pack that has met by night
    TO_SEAT,  // the event's seat
    TO_WOKEN, // the same, and he holds the role of the step that is being called
    TO_MOVER, // the seat that moved, or the living pack in its own steps
    TO_PACK,  // members of the living pack
    TO_JUDGE, // no player; it is for retelling the game
} Audience;

typedef struct {
    const char *key; // the enumerator's name in lower case
    ValueType value_type;
    Audience audience;
    Role unmasks; // the role that it proves its seat to have
} EventInfo;

extern const EventInfo EVENTS[EVENT_KIND_COUNT];

// Talk is not, though by night only the pack hears it.
static inline bool event_is_private(const Event *event) {
    return EVENTS[event->kind].audience != TO_ALL && EVENTS[event->kind].audience != TO_ROOM;
}

// A move or a line of talk. A point in a game is named by how many came before it.
static inline bool event_is_act(const Event *event) {
    return event->kind == EVENT_MOVE || event->kind == EVENT_TALK;
}

static inline bool event_gives_card(const Event *event) {
    return event->kind == EVENT_CARD || event->kind == EVENT_TRUE_CARD ||
           event->kind == EVENT_NEW_ROLE;
}

// Whether it is a blow that a cloak turned aside.
static inline bool event_spares(const Event *event) {
    return event->seats && (event->kind == EVENT_SHOT || event->kind == EVENT_EXPLODED ||
                            event->kind == EVENT_DUEL);
}

// An audience is a set of seats. The judge hears all; only EVERYONE includes the onlookers.
#define EVERYONE (~(Seats)0)
#define JUDGE_ONLY ((Seats)0)

// Where events go. Embed it first in a listener's struct. A NULL sink makes events cost nothing.
typedef struct Sink Sink;
struct Sink {
    void (*hear)(Sink *sink, const Event *event, Seats audience);
};
