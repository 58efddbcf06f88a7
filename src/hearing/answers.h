// What the model asks of each mention, and the talk that a yes becomes.
#pragma once

#include "rules/role.h"
#include "rules/talk.h"

// The weights know each by its place here.
typedef enum {
    ASK_CLAIM, // of a role; the rest are of seats
    ASK_SUSPECT,
    ASK_TRUST,
    ASK_FOUND_WOLF,
    ASK_FOUND_GOOD,
    ASK_URGE,
    ASK_PLAN,
    ASK_SIDE,
    ASK_SAVED,
    ASK_ENDORSE,
    ASK_ASK,
    ASK_POINT,
    ASK_BLUFF,
    ASK_CHARGE,
    ASK_HIDE,
    ASK_COUNT,
} Asked;

typedef struct {
    TalkKind kind;
    Side side;
    Asked rival;    // the answer that excludes it for the same seat, or itself
    float least;    // the chance at which it is heard
    bool is_single; // a speech has one, so all its mentions compete
} AnswerInfo;

extern const AnswerInfo ANSWERS[ASK_COUNT];
