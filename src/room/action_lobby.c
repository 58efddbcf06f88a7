// Seats, the plan and the deal.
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

static Seats people_seats(const RoomState *state) {
    Seats seats = 0;
    for (int i = 0; i < state->member_count; i++) {
        seats |= seat_or_nobody(state->members[i].seat);
    }
    return seats;
}

// The seats that a smaller table does without, from the top: first those that move nobody, then
// the empty, then the bots', and last people's.
static Seats seats_to_drop(const RoomState *state, int before, int after) {
    Seats people = people_seats(state);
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
    state->bots = on ? state->bots | (seats & ~people_seats(state)) : state->bots & ~seats;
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
    char agent[NAME_SIZE];
    memcpy(agent, state->agents[seat], NAME_SIZE);
    memmove(state->agents[seat], state->agents[other], NAME_SIZE);
    memcpy(state->agents[other], agent, NAME_SIZE);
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
    if (seats_count(people_seats(state)) == room_seat_count(room) && !make_room_for_one(action)) {
        return false;
    }
    Seats open = seats_up_to(room_seat_count(room)) & ~people_seats(state);
    take_seat(state, member, seats_first(open & ~state->bots ? open & ~state->bots : open));
    if (member != action->member) {
        room_announce(room, "server.notice.admitted", member->seat, member);
    }
    return true;
}

static bool seat_players(Room *room, TableConfig *config, char names[static SEAT_SLOTS][NAME_SIZE],
                         Denial *denial) {
    for (int seat = 1; seat <= room_seat_count(room); seat++) {
        const Member *member = room_member_at(room, seat);
        if (!member && !seats_has(room->state.bots, seat)) {
            return deny(denial, DENIED_REFUSED, "server.empty_seat",
                        ARGS(NUMBER_ARG("seat", seat)));
        }
        config->players[seat] = member ? (Player){PLAYER_PERSON, member->name, NULL}
                                       : agents_player(room, seat, names[seat]);
    }
    return true;
}

static bool read_wish(const Action *action, TableConfig *config) {
    if (!json_object_get(action->body, "role")) {
        return true;
    }
    Seats people = people_seats(&action->room->state);
    if (people != seat_bit(action->member->seat)) {
        return refuse(action->denial, "server.not_alone");
    }
    config->wish_seat = action->member->seat;
    return action_role(action, "role", &config->wish_role);
}

static void take_table(Room *room, Table *table) {
    RoomState *state = &room->state;
    room_set_table(room, table);
    state->games =
        memory_grow(state->games, &state->game_capacity, state->game_count + 1, sizeof(GameId));
    state->games[state->game_count++] = table_status(table)->id;
    state->at_table = true;
    state->scored = false;
    for (int i = 0; i < state->member_count; i++) {
        Member *member = &state->members[i];
        member->knows = member->id == state->judge ? VIEWER_JUDGE : member->seat;
    }
}

bool act_start(const Action *action) {
    Room *room = action->room;
    const RoomPlan *plan = &room->state.plan;
    TableConfig config = {.board = plan->board,
                          .seating = SEATING_PHONES,
                          .pace = plan->pace,
                          .agent_lang = action->lang,
                          .agent_seconds = room->services->agent_seconds};
    char agent_names[SEAT_SLOTS][NAME_SIZE];
    config.pace.holds_outcomes = true;
    if (!seat_players(room, &config, agent_names, action->denial) || !read_wish(action, &config)) {
        return false;
    }
    if (room->services->rig) {
        room->services->rig(&config);
    }
    Table *table = table_new(&room->services->table, &config, action->now, &action->denial->error);
    if (!table) {
        bool disk = strncmp(action->denial->error.key, "store.", strlen("store.")) == 0;
        return deny_as(action->denial, disk ? DENIED_NOT_SAVED : DENIED_REFUSED);
    }
    take_table(room, table);
    const Member *judge = room_member(room, room->state.judge);
    Error already_over; // a table of bots with no pauses
    if (judge && table_show_judge(table, action->now, &already_over) == TABLE_OK) {
        room_announce(room, "server.notice.judge", NO_SEAT, judge);
    }
    return true;
}
