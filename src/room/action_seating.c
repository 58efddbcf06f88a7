// Whether a room plays on a phone each or at one screen, and the names of people who have no phone.
#include "base/memory.h"
#include "room/action.h"
#include "room/fields.h"

#include <string.h>

// At one screen nobody has a seat of his own, but the seats keep their names.
static void reseat(RoomState *state, Seating seating) {
    state->seating = seating;
    for (int i = 0; seating != SEATING_PHONES && i < state->member_count; i++) {
        Member *member = &state->members[i];
        if (member->seat != NO_SEAT) {
            memcpy(state->names[member->seat], member->name, NAME_SIZE);
        }
        member->seat = NO_SEAT;
    }
    state->bots = seating == SEATING_NOTEBOOK ? 0 : state->bots;
    state->judge = seating == SEATING_PHONES ? state->judge : NO_MEMBER;
}

bool act_seating(const Action *action) {
    static const Seating OF_ROOMS[] = {SEATING_PHONES, SEATING_CALLED, SEATING_ROUND,
                                       SEATING_NOTEBOOK};
    Room *room = action->room;
    const char *keys[COUNT_OF(OF_ROOMS)];
    for (size_t i = 0; i < COUNT_OF(OF_ROOMS); i++) {
        keys[i] = SEATING_KEYS[OF_ROOMS[i]];
    }
    int index = 0;
    if (!field_choice(action->body, "seating", keys, COUNT_OF(keys), &index, action->denial)) {
        return false;
    }
    Seating seating = OF_ROOMS[index];
    if (room_in_game(room)) { // only the manner of the nights can change
        if (!seating_is_shared(seating) || !seating_is_shared(room->state.seating)) {
            return deny(action->denial, DENIED_STALE, "server.not_now", NULL);
        }
        TableResult result =
            table_set_seating(room->table, seating, action->now, &action->denial->error);
        if (!room_accepts(result, action->denial)) {
            return false;
        }
    }
    reseat(&room->state, seating);
    return true;
}

bool act_names(const Action *action) {
    RoomState *state = &action->room->state;
    const json_t *list = field_list(action->body, "names", MAX_SEATS, action->denial);
    char names[SEAT_SLOTS][NAME_SIZE] = {0};
    if (!list) {
        return false;
    }
    for (size_t seat = 1; seat <= json_array_size(list); seat++) {
        const char *typed = json_string_value(json_array_get(list, seat - 1));
        if (!room_check_name(NULL, NULL, typed ? typed : "", names[seat], action->denial)) {
            return false;
        }
        for (size_t other = 1; names[seat][0] && other < seat; other++) {
            if (name_same(names[other], names[seat])) {
                return deny(action->denial, DENIED_REFUSED, "server.name_at_seat",
                            ARGS(NUMBER_ARG("seat", other), TEXT_ARG("name", names[other])));
            }
        }
    }
    memcpy(state->names, names, sizeof names);
    return true;
}
