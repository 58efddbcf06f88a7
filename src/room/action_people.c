// Who is in the room, on which device and with which powers. Each change is announced.
#include "room/action.h"
#include "room/fields.h"

#include <limits.h>

bool act_leave(const Action *action) {
    Room *room = action->room;
    int id = action->member->id;
    int seat = action->member->seat;
    if (seat != NO_SEAT && room_in_game(room) &&
        !room_hand_over(room, seat, NULL, action->now, action->denial)) {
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
        return refuse(action->denial, "server.is_playing");
    }
    if (member->id == action->room->state.host && member != action->member) {
        return deny(action->denial, DENIED_FORBIDDEN, "server.host_only", NULL);
    }
    if (member->name[0]) {
        room_announce(action->room, "server.notice.removed", NO_SEAT, member);
    }
    room_remove_member(action->room, member);
    return true;
}

static bool no_handover_waits(const Action *action) {
    return action->room->state.handover.seat == NO_SEAT ||
           refuse(action->denial, "server.handover_waiting");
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
        !room_may_hand_over(room, seat, member, action->denial) || !no_handover_waits(action)) {
        return false;
    }
    if (seats_has(room->state.bots, seat) || seat == action->member->seat ||
        room->state.seating != SEATING_PHONES) {
        return room_hand_over(room, seat, member, action->now, action->denial);
    }
    return begin_handover(action, seat, member);
}

// The member whom `heir` is said to be: by the host or judge, or else by its own claim.
static Member *read_original(const Action *action, const Member *heir) {
    int id = heir->claims;
    bool runs = room_is_run_by(action->room, action->member);
    if (runs && json_object_get(action->body, "is") &&
        !field_number(action->body, "is", 1, INT_MAX, &id, action->denial)) {
        return NULL;
    }
    Member *old = room_member(action->room, id);
    if (!old || old == heir) {
        refuse(action->denial, "server.no_member");
        return NULL;
    }
    if (!runs && (id != action->room->state.host || heir == action->member)) {
        deny(action->denial, DENIED_FORBIDDEN, "server.host_only", NULL);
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
        return refuse(action->denial, "server.knows_too_much");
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
    if (room_presence_is_public(action->room) && !member->connected) {
        return refuse(action->denial, "server.is_offline");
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
        return refuse(action->denial, "server.judge_is_seated");
    }
    if (member && room_in_game(room)) {
        TableResult result = table_show_judge(room->table, action->now, &action->denial->error);
        if (!room_accepts(result, action->denial)) {
            return false;
        }
        member->knows = VIEWER_JUDGE;
    }
    room->state.judge = member ? member->id : NO_MEMBER;
    room_announce(room, member ? "server.notice.judge" : "server.notice.no_judge", NO_SEAT, member);
    return true;
}
