// Seats, the plan and the deal.
#include "base/memory.h"
#include "server/action.h"
#include "server/fields.h"

#include <limits.h>
#include <string.h>

bool act_sit(const Action *action) {
    Room *room = action->room;
    Member *member = action->member;
    int seat = NO_SEAT;
    const char *typed = member->name;
    char name[NAME_SIZE];
    if (!action_seat(action, "seat", NO_SEAT, &seat) ||
        !optional_text(action->body, "name", &typed, action->fault) ||
        !room_check_name(room, member, typed, name, action->fault)) {
        return false;
    }
    if (seat != NO_SEAT && !name[0]) {
        return fault_set(action->fault, FAULT_REFUSED, "server.needs_name", NULL);
    }
    const Member *sitter = room_member_at(room, seat);
    if (sitter && sitter != member) {
        return fault_set(action->fault, FAULT_REFUSED, "server.seat_taken",
                         ARGS(NUMBER_ARG("seat", seat), TEXT_ARG("name", sitter->name)));
    }
    memcpy(member->name, name, sizeof name);
    member->seat = seat;
    room->state.bots &= ~seat_bit(seat);
    if (seat != NO_SEAT && room->state.judge == member->id) {
        room->state.judge = NO_MEMBER;
    }
    return true;
}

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

static Seats people_seats(const RoomState *state) {
    Seats seats = 0;
    for (int i = 0; i < state->member_count; i++) {
        seats |= seat_or_nobody(state->members[i].seat);
    }
    return seats;
}

// People whose seats have gone take the empty ones, then the bots'.
static void fit_seats(Room *room) {
    RoomState *state = &room->state;
    Seats table = seats_up_to(room_seat_count(room));
    FOR_EACH_SEAT (gone, people_seats(state) & ~table) {
        Seats open = table & ~people_seats(state);
        Seats empty = open & ~state->bots;
        Member *member = room_member_at(room, gone);
        member->seat = seats_first(empty ? empty : open);
        room_announce(room, open ? "server.notice.reseated" : "server.notice.unseated",
                      member->seat, member);
    }
    state->bots &= table & ~people_seats(state);
}

bool act_setup(const Action *action) {
    if (!plan_change(&action->room->state.plan, action->body, action->fault)) {
        return false;
    }
    fit_seats(action->room);
    return true;
}

bool act_bots(const Action *action) {
    RoomState *state = &action->room->state;
    bool on = false;
    int seat = NO_SEAT;
    if (!field_flag(action->body, "on", &on, action->fault) ||
        (json_object_get(action->body, "seat") && !action_seat(action, "seat", 1, &seat))) {
        return false;
    }
    const Member *sitter = room_member_at(action->room, seat);
    if (on && sitter) {
        return fault_set(action->fault, FAULT_REFUSED, "server.seat_taken",
                         ARGS(NUMBER_ARG("seat", seat), TEXT_ARG("name", sitter->name)));
    }
    Seats seats = seat != NO_SEAT ? seat_bit(seat) : seats_up_to(room_seat_count(action->room));
    state->bots = on ? state->bots | (seats & ~people_seats(state)) : state->bots & ~seats;
    return true;
}

// Whether the seat still holds whom the host saw in it.
static bool holds_expected(const Action *action, int seat) {
    int id = NO_MEMBER;
    bool bot = false;
    if (!field_number(action->body, "member", NO_MEMBER, INT_MAX, &id, action->fault) ||
        !field_flag(action->body, "bot", &bot, action->fault)) {
        return false;
    }
    const Member *sitter = room_member_at(action->room, seat);
    return (id == (sitter ? sitter->id : NO_MEMBER) &&
            bot == seats_has(action->room->state.bots, seat)) ||
           fault_set(action->fault, FAULT_STALE, "server.not_now", NULL);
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
    room_remove_member(action->room, member);
    return true;
}

static bool seat_players(Room *room, TableConfig *config, Fault *fault) {
    for (int seat = 1; seat <= room_seat_count(room); seat++) {
        const Member *member = room_member_at(room, seat);
        if (!member && !seats_has(room->state.bots, seat)) {
            return fault_set(fault, FAULT_REFUSED, "server.empty_seat",
                             ARGS(NUMBER_ARG("seat", seat)));
        }
        config->players[seat] = member ? (Player){PLAYER_PERSON, member->name, NULL}
                                       : (Player){PLAYER_BOT, NULL, room->state.plan.bot};
    }
    return true;
}

static bool read_wish(const Action *action, TableConfig *config) {
    if (!json_object_get(action->body, "role")) {
        return true;
    }
    Seats people = people_seats(&action->room->state);
    if (people != seat_bit(action->member->seat)) {
        return fault_set(action->fault, FAULT_REFUSED, "server.not_alone", NULL);
    }
    config->wish_seat = action->member->seat;
    return action_role(action, "role", &config->wish_role);
}

static void take_table(Room *room, Table *table) {
    RoomState *state = &room->state;
    table_close(room->table);
    room->table = table;
    table_defer_saves(table);
    state->games =
        memory_grow(state->games, &state->game_capacity, state->game_count + 1, sizeof(GameId));
    state->games[state->game_count++] = table_status(table)->id;
    state->at_table = true;
    state->scored = false;
    state->skipped = false;
    for (int i = 0; i < state->member_count; i++) {
        Member *member = &state->members[i];
        member->knows = member->id == state->judge ? VIEWER_JUDGE : member->seat;
    }
}

bool act_start(const Action *action) {
    Room *room = action->room;
    const Plan *plan = &room->state.plan;
    TableConfig config = {.board = plan->board, .seating = SEATING_PHONES, .pace = plan->pace};
    if (!seat_players(room, &config, action->fault) || !read_wish(action, &config)) {
        return false;
    }
    if (action->rig) {
        action->rig(&config);
    }
    Table *table = table_new(room->store, &config, action->now, &action->fault->error);
    if (!table) {
        bool disk = strncmp(action->fault->error.key, "store.", strlen("store.")) == 0;
        return fault_is(action->fault, disk ? FAULT_NOT_SAVED : FAULT_REFUSED);
    }
    take_table(room, table);
    const Member *judge = room_member(room, room->state.judge);
    Error already_over; // a table of bots with no pauses
    if (judge && table_show_judge(table, action->now, &already_over) == TABLE_OK) {
        room_announce(room, "server.notice.judge", NO_SEAT, judge);
    }
    return true;
}
