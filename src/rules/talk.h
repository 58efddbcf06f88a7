// Talk: what players say. It is outside the rules and changes nothing.
#pragma once

#include "rules/move.h"

typedef enum {
    TALK_SAY,     // text
    TALK_CLAIM,   // value: a Role
    TALK_REPORT,  // target; value: a Side
    TALK_SUSPECT, // target; these three may give a reason
    TALK_TRUST,
    TALK_URGE,
    TALK_POINT, // target: proposed to the pack
    TALK_KIND_COUNT,
} TalkKind;

extern const char *const TALK_KEYS[TALK_KIND_COUNT];

enum {
    MAX_REASON_SEATS = 4
};

typedef struct {
    uint8_t seat;
    uint8_t kind;
    uint8_t target;
    uint8_t value;
    // The seats in the reason, ended by NO_SEAT if fewer: {a}, {b}, {c} and {d} in the catalogue.
    uint8_t reason_seats[MAX_REASON_SEATS];
    // Borrowed. TALK_SAY: the speech. Otherwise NULL, or the KEY of the catalogue's because.KEY.
    const char *text;
} Talk;

static inline bool talk_takes_reason(TalkKind kind) {
    return kind == TALK_SUSPECT || kind == TALK_TRUST || kind == TALK_URGE;
}

// One line of play: a move or a piece of talk.
typedef struct {
    bool is_talk;
    Move move;
    Talk talk;
} Act;

static inline int act_seat(const Act *act) {
    return act->is_talk ? act->talk.seat : act->move.seat;
}
