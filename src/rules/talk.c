// Who may talk, and who hears it.
#include "rules/cards.h"
#include "rules/flow.h"

const char *const TALK_KEYS[TALK_KIND_COUNT] = {
    [TALK_SAY] = "say",         [TALK_CLAIM] = "claim",     [TALK_REPORT] = "report",
    [TALK_SUSPECT] = "suspect", [TALK_TRUST] = "trust",     [TALK_URGE] = "urge",
    [TALK_POINT] = "point",     [TALK_PLAN] = "plan",       [TALK_SIDE] = "side",
    [TALK_SAVED] = "saved",     [TALK_ENDORSE] = "endorse", [TALK_BLUFF] = "bluff",
    [TALK_CHARGE] = "charge",   [TALK_HIDE] = "hide",       [TALK_REMARK] = "remark",
    [TALK_ASK] = "ask",
};

static const struct {
    bool target;
    bool role;
    bool reason;
    bool for_pack;
} FORMS[TALK_KIND_COUNT] = {
    [TALK_CLAIM] = {.role = true},
    [TALK_REPORT] = {.target = true},
    [TALK_SUSPECT] = {.target = true, .reason = true},
    [TALK_TRUST] = {.target = true, .reason = true},
    [TALK_URGE] = {.target = true, .reason = true},
    [TALK_POINT] = {.target = true, .for_pack = true},
    [TALK_PLAN] = {.target = true},
    [TALK_SIDE] = {.target = true, .reason = true},
    [TALK_SAVED] = {.target = true},
    [TALK_ENDORSE] = {.target = true, .reason = true},
    [TALK_BLUFF] = {.target = true, .role = true, .for_pack = true},
    [TALK_CHARGE] = {.target = true, .for_pack = true},
    [TALK_HIDE] = {.target = true, .for_pack = true},
    [TALK_REMARK] = {.target = true, .reason = true},
    [TALK_ASK] = {.target = true},
};

bool talk_takes_target(TalkKind kind) {
    return FORMS[kind].target;
}

bool talk_takes_role(TalkKind kind) {
    return FORMS[kind].role;
}

bool talk_takes_reason(TalkKind kind) {
    return FORMS[kind].reason;
}

bool talk_is_for_pack(TalkKind kind) {
    return FORMS[kind].for_pack;
}

static Seats pack_in_council(const Game *game) {
    return game->pack_met & game->alive;
}

bool game_may_talk(const Game *game, int seat) {
    if (seat < 1 || seat > game->seat_count) {
        return false;
    }
    if (step_is_night(game->step)) {
        return seats_has(pack_in_council(game), seat);
    }
    return step_is_speech(game->step) && seats_has(game_awaited(game), seat);
}

static Refusal judge_form(const Game *game, const Talk *talk) {
    for (int i = 0; i < MAX_REASON_SEATS; i++) {
        if (talk->reason_seats[i] > game->seat_count) {
            return REFUSED_NO_SUCH_SEAT;
        }
    }
    if (talk->kind >= TALK_KIND_COUNT || (talk->kind == TALK_SAY && !talk->text) ||
        (talk->kind == TALK_REPORT && talk->value != SIDE_GOOD && talk->value != SIDE_WOLF) ||
        (talk_takes_role(talk->kind) && (talk->value == ROLE_NONE || talk->value >= ROLE_COUNT)) ||
        (talk_is_for_pack(talk->kind) && !step_is_night(game->step))) {
        return REFUSED_BAD_ARGUMENT;
    }
    bool seated = talk->target >= 1 && talk->target <= game->seat_count;
    return seated || !talk_takes_target(talk->kind) ? ACCEPTED : REFUSED_NO_SUCH_SEAT;
}

Refusal game_talk(const Game *game, const Talk *talk, Sink *sink) {
    if (game_is_over(game)) {
        return REFUSED_GAME_OVER;
    }
    Refusal refusal = game_may_talk(game, talk->seat) ? judge_form(game, talk) : REFUSED_NO_FLOOR;
    if (refusal == ACCEPTED) {
        TELL(sink, step_is_night(game->step) ? pack_in_council(game) : EVERYONE, EVENT_TALK,
             .seat = talk->seat, .talk = *talk);
    }
    return refusal;
}
