// Talk: what players say. It is outside the rules and changes nothing.
#pragma once

#include "rules/move.h"

typedef enum {
    TALK_SAY,     // text
    TALK_CLAIM,   // "I am this role"
    TALK_REPORT,  // "I checked him"; value: a Side
    TALK_SUSPECT, // "I suspect him"
    TALK_TRUST,   // "I trust him"
    TALK_URGE,    // "Exile him"
    TALK_POINT,   // "Let the pack attack him"
    TALK_PLAN,    // "I will check him" (警徽流); a speech's lines give the nights in order
    TALK_SIDE,    // "I believe his claim" (站边)
    TALK_SAVED,   // "I healed him" (银水)
    TALK_ENDORSE, // "Give him the badge"
    // The pack's plan for the day. The target may be the speaker.
    TALK_BLUFF,  // "He is to claim this role" (悍跳); the rest back him unless told to hide
    TALK_CHARGE, // "He is to back our claimant" (冲锋)
    TALK_HIDE,   // "He is to claim nothing, and pass for a villager"
    // Only its reason, which takes no view of the target: an answer to him, or why a vote changed.
    TALK_REMARK,
    TALK_ASK, // "What does he say to that?"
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

// Whether `target` is a seat.
bool talk_takes_target(TalkKind kind);

// Whether `value` is a Role.
bool talk_takes_role(TalkKind kind);

bool talk_takes_reason(TalkKind kind);

// Whether it can be said only at night, to the pack.
bool talk_is_for_pack(TalkKind kind);

// One line of play: a move or a piece of talk.
typedef struct {
    bool is_talk;
    Move move;
    Talk talk;
} Act;

static inline int act_seat(const Act *act) {
    return act->is_talk ? act->talk.seat : act->move.seat;
}
