// Seats and the plan.
#include "base/memory.h"
#include "room/action.h"
#include "room/agents.h"
#include "room/fields.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

static void take_seat(RoomState *state, Member *member, int seat) {
    member->seat = seat;
    state->bots &= ~seat_bit(seat);
    if (seat != NO_SEAT && state->judge == member->id) {
        state->judge = NO_MEMBER;
    }
}

static bool is_free_for(const Action *action, int seat, const Member *member) {
    const Member *sitter = room_member_at(action->room, seat);
    return !sitter || sitter == member ||
           deny(action->denial, DENIED_REFUSED, "server.seat_taken",
                ARGS(NUMBER_ARG("seat", seat), TEXT_ARG("name", sitter->name)));
}

bool act_sit(const Action *action) {
    Room *room = action->room;
    Member *member = action->member;
    int seat = NO_SEAT;
    const char *typed = member->name;
    char name[NAME_SIZE];
    if (!action_seat(action, "seat", NO_SEAT, &seat) ||
        !optional_text(action->body, "name", &typed, action->denial) ||
        !room_check_name(room, member, typed, name, action->denial)) {
        return false;
    }
    if (seat != NO_SEAT && !name[0]) {
        return refuse(action->denial, "server.needs_name");
    }
    if (!is_free_for(action, seat, member)) {
        return false;
    }
    scores_rename(&room->state, member->name, name);
    memcpy(member->name, name, sizeof name);
    take_seat(&room->state, member, seat);
    return true;
}

// The seats that a smaller table does without, from the top: first those that move nobody, then
// the empty, then the bots', and last people's.
static Seats seats_to_drop(const RoomState *state, int before, int after) {
    Seats people = state_member_seats(state);
    FOR_EACH_SEAT (seat,
                   state->seating != SEATING_PHONES ? seats_up_to(before) & ~state->bots : 0) {
        people |= state->names[seat][0] ? seat_bit(seat) : 0;
    }
    const Seats by_turn[] = {~people & ~seats_up_to(after), ~people & ~state->bots, ~people,
                             people};
    Seats dropped = 0;
    for (size_t i = 0; i < COUNT_OF(by_turn); i++) {
        for (int seat = before; seat >= 1 && before - seats_count(dropped) > after; seat--) {
            dropped |= by_turn[i] & seat_bit(seat);
        }
    }
    return dropped;
}

// Everyone keeps their order, since speeches go round the real table.
static void close_ring(Room *room, int before) {
    RoomState *state = &room->state;
    Seats dropped = seats_to_drop(state, before, room_seat_count(room));
    Seats bots = state->bots;
    const Member *moved = NULL;
    int moves = 0;
    state->bots = 0;
    for (int seat = 1, next = 1; seat <= before; seat++) {
        int place = seats_has(dropped, seat) ? NO_SEAT : next++;
        Member *member = room_member_at(room, seat);
        state->bots |= seats_has(bots, seat) ? seat_or_nobody(place) : 0;
        memmove(state->agents[place], state->agents[seat], NAME_SIZE);
        memmove(state->names[place], state->names[seat], NAME_SIZE);
        if (member && place == NO_SEAT) {
            room_announce(room, "server.notice.unseated", NO_SEAT, member);
        } else if (member && place != seat) {
            moved = member;
            moves++;
        }
        if (member) {
            member->seat = place;
        }
    }
    for (int seat = room_seat_count(room) + 1; seat <= before; seat++) {
        state->names[seat][0] = '\0';
    }
    if (moved) {
        room_announce(room, moves == 1 ? "server.notice.reseated" : "server.notice.closed_up",
                      moved->seat, moved);
    }
}

bool act_setup(const Action *action) {
    int before = room_seat_count(action->room);
    if (!plan_change(&action->room->state.plan, action->body, action->denial)) {
        return false;
    }
    close_ring(action->room, before);
    return true;
}

bool act_bots(const Action *action) {
    RoomState *state = &action->room->state;
    bool on = false;
    int seat = NO_SEAT;
    const char *agent = NULL;
    if (!field_flag(action->body, "on", &on, action->denial) ||
        !optional_text(action->body, "agent", &agent, action->denial) ||
        ((agent || json_object_get(action->body, "seat")) &&
         !action_seat(action, "seat", 1, &seat)) ||
        (on && !is_free_for(action, seat, NULL))) {
        return false;
    }
    const AgentOffer *offer = agent ? agents_find(action->room->services, agent) : NULL;
    if (agent && !offer) {
        return refuse(action->denial, "server.no_agent");
    }
    Seats seats = seat != NO_SEAT ? seat_bit(seat) : seats_up_to(room_seat_count(action->room));
    FOR_EACH_SEAT (filled, seat != NO_SEAT ? seats : seats & ~state->bots) {
        snprintf(state->agents[filled], NAME_SIZE, "%s", offer ? offer->name : "");
    }
    state->bots = on ? state->bots | (seats & ~state_member_seats(state)) : state->bots & ~seats;
    return true;
}

// Whether the seat still holds whom the host saw in it.
static bool holds_expected(const Action *action, int seat) {
    int id = NO_MEMBER;
    bool bot = false;
    if (!field_number(action->body, "member", NO_MEMBER, INT_MAX, &id, action->denial) ||
        !field_flag(action->body, "bot", &bot, action->denial)) {
        return false;
    }
    const Member *sitter = room_member_at(action->room, seat);
    return (id == (sitter ? sitter->id : NO_MEMBER) &&
            bot == seats_has(action->room->state.bots, seat)) ||
           deny(action->denial, DENIED_STALE, "server.not_now", NULL);
}

static void swap_names(char names[static SEAT_SLOTS][NAME_SIZE], int seat, int other) {
    char name[NAME_SIZE];
    memcpy(name, names[seat], NAME_SIZE);
    memmove(names[seat], names[other], NAME_SIZE);
    memcpy(names[other], name, NAME_SIZE);
}

bool act_swap(const Action *action) {
    RoomState *state = &action->room->state;
    int seat = NO_SEAT;
    int other = NO_SEAT;
    if (!action_seat(action, "seat", 1, &seat) || !action_seat(action, "other", 1, &other) ||
        !holds_expected(action, seat)) {
        return false;
    }
    Member *first = room_member_at(action->room, seat);
    Member *second = room_member_at(action->room, other);
    if (first) {
        first->seat = other;
    }
    if (second) {
        second->seat = seat;
    }
    if (seats_has(state->bots, seat) != seats_has(state->bots, other)) {
        state->bots ^= seat_bit(seat) | seat_bit(other);
    }
    swap_names(state->agents, seat, other);
    swap_names(state->names, seat, other);
    return true;
}

static bool make_room_for_one(const Action *action) {
    json_t *changes = json_pack("{si}", "seats", room_seat_count(action->room) + 1);
    bool made = plan_change(&action->room->state.plan, changes, action->denial);
    json_decref(changes);
    return made;
}

bool act_admit(const Action *action) {
    Room *room = action->room;
    RoomState *state = &room->state;
    Member *member = NULL;
    if (!action_member(action, false, &member)) {
        return false;
    }
    if (!member->name[0]) {
        return refuse(action->denial, "server.heir_needs_name");
    }
    if (member->seat != NO_SEAT) {
        return true;
    }
    if (seats_count(state_member_seats(state)) == room_seat_count(room) &&
        !make_room_for_one(action)) {
        return false;
    }
    Seats open = seats_up_to(room_seat_count(room)) & ~state_member_seats(state);
    take_seat(state, member, seats_first(open & ~state->bots ? open & ~state->bots : open));
    if (member != action->member) {
        room_announce(room, "server.notice.admitted", member->seat, member);
    }
    return true;
}
