// Who is in the room, on which device and with which powers. Each change is announced.
#include "server/action.h"
#include "server/fields.h"
#include "server/stream.h"

#include <limits.h>

bool act_leave(const Action *action) {
    Room *room = action->room;
    int id = action->member->id;
    int seat = action->member->seat;
    if (seat != NO_SEAT && room_in_game(room) &&
        !room_hand_over(room, seat, NULL, action->now, action->fault)) {
        return false;
    }
    Member *remaining = room_member(room, id);
    if (remaining) {
        room_remove_member(room, remaining);
    }
    return true;
}

bool act_remove(const Action *action) {
    Member *member = NULL;
    if (!action_member(action, false, &member)) {
        return false;
    }
    if (member->seat != NO_SEAT && room_in_game(action->room)) {
        return fault_set(action->fault, FAULT_REFUSED, "server.is_playing", NULL);
    }
    if (member->id == action->room->state.host && member != action->member) {
        return fault_set(action->fault, FAULT_FORBIDDEN, "server.host_only", NULL);
    }
    if (member->name[0]) {
        room_announce(action->room, "server.notice.removed", NO_SEAT, member);
    }
    room_remove_member(action->room, member);
    return true;
}

static bool no_handover_waits(const Action *action) {
    return action->room->state.handover.seat == NO_SEAT ||
           fault_set(action->fault, FAULT_REFUSED, "server.handover_waiting", NULL);
}

// The wait is the same whether or not the seat's phone is connected, which may be a secret.
static bool begin_handover(const Action *action, int seat, const Member *heir) {
    Room *room = action->room;
    room->state.handover = (Handover){seat, heir ? heir->id : NO_MEMBER, action->now + VETO_MS};
    room_announce(room, handover_key(&room->state.handover), seat, heir);
    return true;
}

bool act_handover(const Action *action) {
    Room *room = action->room;
    int seat = NO_SEAT;
    Member *member = NULL;
    if (!action_seat(action, "seat", 1, &seat) || !action_member(action, true, &member) ||
        !room_may_hand_over(room, seat, member, action->fault) || !no_handover_waits(action)) {
        return false;
    }
    if (seats_has(room->state.bots, seat) || seat == action->member->seat) {
        return room_hand_over(room, seat, member, action->now, action->fault);
    }
    return begin_handover(action, seat, member);
}

// The member whom `heir` is said to be: by the host or judge, or else by its own claim.
static Member *read_original(const Action *action, const Member *heir) {
    int id = heir->claims;
    bool runs = room_is_run_by(action->room, action->member);
    if (runs && json_object_get(action->body, "is") &&
        !field_number(action->body, "is", 1, INT_MAX, &id, action->fault)) {
        return NULL;
    }
    Member *old = room_member(action->room, id);
    if (!old || old == heir) {
        fault_set(action->fault, FAULT_REFUSED, "server.no_member", NULL);
        return NULL;
    }
    if (!runs && (id != action->room->state.host || heir == action->member)) {
        fault_set(action->fault, FAULT_FORBIDDEN, "server.host_only", NULL);
        return NULL;
    }
    return old;
}

bool act_vouch(const Action *action) {
    Room *room = action->room;
    Member *heir = NULL;
    Member *old = action_member(action, false, &heir) ? read_original(action, heir) : NULL;
    if (!old) {
        return false;
    }
    bool playing = room_in_game(room);
    if (playing && (heir->seat != NO_SEAT || heir->knows != VIEWER_PUBLIC)) {
        return fault_set(action->fault, FAULT_REFUSED, "server.knows_too_much", NULL);
    }
    if (!playing || old->seat == NO_SEAT || old == action->member) {
        room_replace_member(room, old, heir);
        return true;
    }
    if (!no_handover_waits(action)) {
        return false;
    }
    heir->claims = old->id;
    return begin_handover(action, old->seat, heir);
}

bool act_veto(const Action *action) {
    Room *room = action->room;
    Member *heir = room_member(room, room->state.handover.member);
    room->state.handover = (Handover){0};
    room_announce(room, "server.notice.vetoed", action->member->seat, action->member);
    if (heir && heir->claims && !heir->name[0]) {
        room_remove_member(room, heir); // it came only to be that person
    } else if (heir) {
        heir->claims = NO_MEMBER;
    }
    return true;
}

static bool make_host(const Action *action, const Member *member) {
    room_set_host(action->room, member);
    room_announce(action->room, "server.notice.host", NO_SEAT, member);
    return true;
}

bool act_host(const Action *action) {
    Member *member = NULL;
    if (!action_member(action, false, &member)) {
        return false;
    }
    if (room_presence_is_public(action->room) && !member_is_connected(action->room, member->id)) {
        return fault_set(action->fault, FAULT_REFUSED, "server.is_offline", NULL);
    }
    return make_host(action, member);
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
