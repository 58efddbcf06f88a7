// The host's powers over a game, and the checks on them. Each use is announced.
#include "server/action.h"
#include "server/fields.h"

#include <limits.h>

static bool announce_if_done(const Action *action, TableResult result, NoticeKind notice) {
    if (!room_accepts(result, action->fault)) {
        return false;
    }
    // A lone person who hurries the bots along has nobody to tell.
    if (notice != NOTICE_MOVED_ON || !table_status(action->room->table)->lone) {
        room_announce(action->room, NOTICE_KEYS[notice], NO_SEAT, NULL);
    }
    return true;
}

static bool set_paused(const Action *action, bool paused) {
    TableResult result =
        table_pause(action->room->table, paused, action->now, &action->fault->error);
    return announce_if_done(action, result, paused ? NOTICE_PAUSED : NOTICE_UNPAUSED);
}

bool act_pause(const Action *action) {
    return set_paused(action, true);
}

bool act_resume(const Action *action) {
    return set_paused(action, false);
}

static bool at_moment(const Action *action, NoticeKind notice,
                      TableResult (*change)(Table *, PromptId, Millis, Error *)) {
    PromptId moment = 0;
    if (!field_id(action->body, &moment, action->fault)) {
        return false;
    }
    TableResult result = change(action->room->table, moment, action->now, &action->fault->error);
    return announce_if_done(action, result, notice);
}

bool act_advance(const Action *action) {
    return at_moment(action, NOTICE_MOVED_ON, table_move_on);
}

bool act_undo(const Action *action) {
    return at_moment(action, NOTICE_UNDONE, table_undo);
}

bool act_restart_night(const Action *action) {
    return at_moment(action, NOTICE_NIGHT_RESTARTED, table_restart_night);
}

bool act_skip(const Action *action) {
    Pace no_waits = {0};
    TableResult result =
        table_set_pace(action->room->table, &no_waits, action->now, &action->fault->error);
    action->room->state.skipped |= result == TABLE_OK;
    return announce_if_done(action, result, NOTICE_MOVED_ON);
}

// The wait is the same whether or not the seat's phone is connected, which may be a secret.
bool act_handover(const Action *action) {
    Room *room = action->room;
    int seat = NO_SEAT;
    Member *member = NULL;
    if (!action_seat(action, "seat", 1, &seat) || !action_member(action, true, &member) ||
        !room_may_hand_over(room, seat, member, action->fault)) {
        return false;
    }
    if (room->state.handover.seat != NO_SEAT) {
        return fault_set(action->fault, FAULT_REFUSED, "server.handover_waiting", NULL);
    }
    if (seats_has(room->state.bots, seat) || seat == action->member->seat) {
        return room_hand_over(room, seat, member, action->now, action->fault);
    }
    room->state.handover = (Handover){seat, member ? member->id : NO_MEMBER, action->now + VETO_MS};
    room_announce(room, handover_key(&room->state.handover), seat, member);
    return true;
}

bool act_veto(const Action *action) {
    action->room->state.handover = (Handover){0};
    room_announce(action->room, "server.notice.vetoed", action->member->seat, action->member);
    return true;
}

static bool make_host(const Action *action, const Member *member) {
    room_set_host(action->room, member);
    room_announce(action->room, "server.notice.host", NO_SEAT, member);
    return true;
}

bool act_host(const Action *action) {
    Member *member = NULL;
    return action_member(action, false, &member) && make_host(action, member);
}

bool act_take_host(const Action *action) {
    return make_host(action, action->member);
}

bool act_judge(const Action *action) {
    Room *room = action->room;
    Member *member = NULL;
    if (!action_member(action, true, &member)) {
        return false;
    }
    if (member && member->seat != NO_SEAT) {
        return fault_set(action->fault, FAULT_REFUSED, "server.judge_is_seated", NULL);
    }
    if (member && room_in_game(room)) {
        TableResult result = table_show_judge(room->table, action->now, &action->fault->error);
        if (!room_accepts(result, action->fault)) {
            return false;
        }
        member->knows = VIEWER_JUDGE;
    }
    room->state.judge = member ? member->id : NO_MEMBER;
    room_announce(room, member ? "server.notice.judge" : "server.notice.no_judge", NO_SEAT, member);
    return true;
}

bool act_lobby(const Action *action) {
    int game = 0;
    if (!field_number(action->body, "game", 1, INT_MAX, &game, action->fault)) {
        return false;
    }
    // A game whose end is about to be saved can no longer be abandoned, and has yet to be scored.
    if (game != action->room->state.game_count || table_is_ending(action->room->table)) {
        return fault_set(action->fault, FAULT_STALE, "server.not_now", NULL);
    }
    if (room_in_game(action->room)) {
        room_announce(action->room, "server.notice.abandoned", NO_SEAT, NULL);
    }
    action->room->state.at_table = false;
    action->room->state.handover = (Handover){0};
    return true;
}
