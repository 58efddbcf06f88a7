#include "hearing/answers.h"

const AnswerInfo ANSWERS[ASK_COUNT] = {
    [ASK_CLAIM] = {TALK_CLAIM, .rival = ASK_CLAIM, .least = 0.45F, .is_single = true},
    [ASK_SUSPECT] = {TALK_SUSPECT, .rival = ASK_TRUST, .least = 0.45F},
    [ASK_TRUST] = {TALK_TRUST, .rival = ASK_SUSPECT, .least = 0.45F},
    [ASK_FOUND_WOLF] = {TALK_REPORT, SIDE_WOLF, .rival = ASK_FOUND_GOOD, .least = 0.7F},
    [ASK_FOUND_GOOD] = {TALK_REPORT, SIDE_GOOD, .rival = ASK_FOUND_WOLF, .least = 0.7F},
    [ASK_URGE] = {TALK_URGE, .rival = ASK_URGE, .least = 0.45F, .is_single = true},
    [ASK_PLAN] = {TALK_PLAN, .rival = ASK_PLAN, .least = 0.6F},
    [ASK_SIDE] = {TALK_SIDE, .rival = ASK_SIDE, .least = 0.6F},
    [ASK_SAVED] = {TALK_SAVED, .rival = ASK_SAVED, .least = 0.6F},
    [ASK_ENDORSE] = {TALK_ENDORSE, .rival = ASK_ENDORSE, .least = 0.6F},
    [ASK_ASK] = {TALK_ASK, .rival = ASK_ASK, .least = 0.7F},
    [ASK_POINT] = {TALK_POINT, .rival = ASK_POINT, .least = 0.5F},
    [ASK_BLUFF] = {TALK_BLUFF, .rival = ASK_BLUFF, .least = 0.5F},
    [ASK_CHARGE] = {TALK_CHARGE, .rival = ASK_CHARGE, .least = 0.5F},
    [ASK_HIDE] = {TALK_HIDE, .rival = ASK_HIDE, .least = 0.5F},
};
