// What the host does at the one screen that the whole table, or its judge, uses.
#include "room/action.h"
#include "room/fields.h"
#include "table/scene.h"

static bool accepts(const Action *action, TableResult result) {
    return room_accepts(result, action->denial);
}

static bool deny_stale(const Action *action) {
    return deny(action->denial, DENIED_STALE, "table.stale", NULL);
}

// The scene on show, if it is that of the moment which the action names.
static bool read_scene(const Action *action, Scene *scene, PromptId *moment) {
    *scene = scene_now(action->room->table);
    return field_id(action->body, moment, action->denial) &&
           (*moment == table_status(action->room->table)->moment || deny_stale(action));
}

// With a `seat`, it is that seat's move out of turn; else that of all whom the scene asks.
bool act_enter(const Action *action) {
    Scene scene;
    PromptId moment = 0;
    Move move = {0};
    int seat = NO_SEAT;
    if (!read_scene(action, &scene, &moment) || !action_move(action, &move) ||
        (json_object_get(action->body, "seat") && !action_seat(action, "seat", 1, &seat))) {
        return false;
    }
    Move moves[MAX_SEATS];
    size_t count = 0;
    FOR_EACH_SEAT (mover, seat ? seat_bit(seat) : scene.seats) {
        move.seat = (uint8_t)mover;
        moves[count++] = move;
    }
    size_t culprit = 0;
    return (count > 0 || deny_stale(action)) &&
           accepts(action, table_play_all(action->room->table, moves, count, &culprit, action->now,
                                          &action->denial->error));
}

// A list of up to `most` numbers, each a seat or 0.
static bool read_numbers(const Action *action, const char *name, int most, int *numbers,
                         int *count) {
    const json_t *list = field_list(action->body, name, most, action->denial);
    for (*count = 0; (size_t)*count < json_array_size(list); ++*count) {
        const json_t *item = json_array_get(list, *count);
        json_int_t number = json_integer_value(item);
        if (!json_is_integer(item) || number < 0 || number > room_seat_count(action->room)) {
            return wrong_list(action->denial, name, most);
        }
        numbers[*count] = (int)number;
    }
    return list != NULL;
}

bool act_hands(const Action *action) {
    PromptId moment = 0;
    int choices[SEAT_SLOTS] = {0};
    int count = 0;
    return field_id(action->body, &moment, action->denial) &&
           read_numbers(action, "choices", MAX_SEATS, choices + 1, &count) &&
           accepts(action, table_show_hands(action->room->table, choices, moment, action->now,
                                            &action->denial->error));
}

bool act_result(const Action *action) {
    PromptId moment = 0;
    int seats[MAX_NAMED] = {0};
    int count = 0;
    return field_id(action->body, &moment, action->denial) &&
           read_numbers(action, "seats", MAX_NAMED, seats, &count) &&
           accepts(action, table_note_result(action->room->table, seats, moment, action->now,
                                             &action->denial->error));
}

bool act_cards(const Action *action) {
    PromptId moment = 0;
    int choices[MAX_SEATS] = {0};
    int count = 0;
    bool names_seats = table_status(action->room->table)->cards_wanted.role != ROLE_NONE;
    return field_id(action->body, &moment, action->denial) &&
           (names_seats ? read_numbers(action, "seats", MAX_SEATS, choices, &count)
                        : action_roles(action, "roles", choices, &count)) &&
           accepts(action, table_name_cards(action->room->table, choices, count, moment,
                                            action->now, &action->denial->error));
}

bool act_swap_cards(const Action *action) {
    PromptId moment = 0;
    int seat = NO_SEAT;
    int other = NO_SEAT;
    return field_id(action->body, &moment, action->denial) &&
           action_seat(action, "seat", 1, &seat) && action_seat(action, "other", 1, &other) &&
           accepts(action, table_swap_cards(action->room->table, seat, other, moment, action->now,
                                            &action->denial->error));
}

bool act_lot(const Action *action) {
    PromptId moment = 0;
    Move move = {0};
    return field_id(action->body, &moment, action->denial) && action_move(action, &move) &&
           (move.verb == table_status(action->room->table)->judges_lot.verb ||
            deny_stale(action)) &&
           accepts(action, table_draw_lot(action->room->table, move.choice, moment, action->now,
                                          &action->denial->error));
}

bool act_go_on(const Action *action) {
    Table *table = action->room->table;
    Error *error = &action->denial->error;
    Scene scene;
    PromptId moment = 0;
    int seat = NO_SEAT;
    if (!read_scene(action, &scene, &moment)) {
        return false;
    }
    if (scene.kind == SCENE_TURN) {
        return action_seat(action, "seat", 1, &seat) &&
               accepts(action, table_end_turn(table, seat, action->now, error));
    }
    return accepts(action, scene.kind == SCENE_CALL
                               ? table_hide_call(table, action->now, error)
                               : table_go_on(table, moment, action->now, error));
}

bool act_skip_speeches(const Action *action) {
    PromptId moment = 0;
    return field_id(action->body, &moment, action->denial) &&
           accepts(action, table_skip_speeches(action->room->table, moment, action->now,
                                               &action->denial->error));
}

// The table is told, so that nobody can look at another's card unseen.
bool act_look(const Action *action) {
    Room *room = action->room;
    int seat = NO_SEAT;
    if (!action_seat(action, "seat", NO_SEAT, &seat)) {
        return false;
    }
    if (seat != NO_SEAT && !seats_has(room_may_look(room), seat)) {
        return deny(action->denial, DENIED_STALE, "server.not_now", NULL);
    }
    room->looker = seat;
    if (seat != NO_SEAT) {
        room_announce(room, "server.notice.looked", seat, NULL);
    }
    return true;
}
