// A seat's moves and talk, and a voice's progress. Only their form is checked here: the table
// judges them.
#include "room/action.h"
#include "room/fields.h"

static bool play(const Action *action, const Act *act, PromptId prompt) {
    return room_accepts(
        table_play(action->room->table, act, prompt, action->now, &action->denial->error),
        action->denial);
}

static bool read_verb(const Action *action, Move *move) {
    const char *keys[VERB_COUNT];
    for (int verb = 0; verb < VERB_COUNT; verb++) {
        keys[verb] = VERBS[verb].key;
    }
    int verb = 0;
    bool found = field_choice(action->body, "verb", keys, VERB_COUNT, &verb, action->denial);
    move->verb = (uint8_t)verb;
    return found;
}

// False unless it is a list of seats, and of no more than a move can name.
static bool read_seats(const json_t *list, uint8_t seats[static MAX_NAMED]) {
    if (!json_is_array(list) || json_array_size(list) > MAX_NAMED) {
        return false;
    }
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_int_t seat = json_integer_value(json_array_get(list, i));
        if (seat <= NO_SEAT || seat > MAX_SEATS) {
            return false;
        }
        seats[i] = (uint8_t)seat;
    }
    return true;
}

static bool read_several(const Action *action, Move *move) {
    const json_t *list = json_object_get(action->body, "choice");
    int count = (int)json_array_size(list);
    uint8_t seats[MAX_NAMED] = {0};
    if (count < verb_fewest_seats(move->verb) || count > verb_seat_count(move->verb) ||
        !read_seats(list, seats)) {
        return deny(action->denial, DENIED_BAD_REQUEST, "server.field.several",
                    ARGS(NUMBER_ARG("count", verb_seat_count(move->verb))));
    }
    for (int i = 0; i < count; i++) {
        move_add_seat(move, seats[i]);
    }
    return true;
}

static bool read_choice(const Action *action, Move *move) {
    static const char *const DIRECTIONS[] = {"up", "down"};
    if (json_is_null(json_object_get(action->body, "choice"))) {
        move->choice = DECLINE;
        return true;
    }
    int choice = 0;
    bool yes = false;
    Role role = ROLE_NONE;
    bool read = false;
    switch (VERBS[move->verb].shape) {
    case SHAPE_TWO_SEATS:
    case SHAPE_THREE_SEATS:
    case SHAPE_UP_TO_TWO_SEATS:
        return read_several(action, move);
    case SHAPE_RESULT: // only the judge's, so the table refuses it of any seat
        return true;
    case SHAPE_NOTHING:
        read = field_flag(action->body, "choice", &yes, action->denial);
        choice = yes ? YES : DECLINE;
        break;
    case SHAPE_SEAT:
        read = action_seat(action, "choice", 1, &choice);
        break;
    case SHAPE_ROLE:
        read = action_role(action, "choice", &role);
        choice = (int)role;
        break;
    case SHAPE_DIRECTION:
        read = field_choice(action->body, "choice", DIRECTIONS, 2, &choice, action->denial);
        choice += UP;
        break;
    }
    move->choice = (uint8_t)choice;
    return read;
}

bool action_move(const Action *action, Move *move) {
    return read_verb(action, move) && read_choice(action, move);
}

bool act_move(const Action *action) {
    PromptId prompt = 0;
    Act act = {.move.seat = (uint8_t)action->member->seat};
    return field_id(action->body, &prompt, action->denial) && action_move(action, &act.move) &&
           play(action, &act, prompt);
}

static bool read_pick(const Action *action, Pick *pick) {
    const json_t *seats = json_object_get(action->body, "seats");
    *pick = (Pick){0};
    if (seats && !read_seats(seats, pick->seats)) {
        return deny(action->denial, DENIED_BAD_REQUEST, "server.field.seats",
                    ARGS(NUMBER_ARG("count", MAX_NAMED)));
    }
    return optional_flag(action->body, "extra", &pick->extra, action->denial) &&
           (!json_object_get(action->body, "card") ||
            field_number(action->body, "card", 1, SPARE_CARDS, &pick->card, action->denial));
}

bool act_answer(const Action *action) {
    PromptId moment = 0;
    Pick pick;
    return field_id(action->body, &moment, action->denial) && read_pick(action, &pick) &&
           room_accepts(table_answer(action->room->table, action->member->seat, pick, moment,
                                     action->now, &action->denial->error),
                        action->denial);
}

bool act_point(const Action *action) {
    PromptId moment = 0;
    Pick pick;
    const Pick *shown = json_object_get(action->body, "seats") ? &pick : NULL;
    return field_id(action->body, &moment, action->denial) && read_pick(action, &pick) &&
           room_accepts(table_point(action->room->table, action->member->seat, shown, moment,
                                    action->now, &action->denial->error),
                        action->denial);
}

bool act_spoken(const Action *action) {
    PromptId cue = 0;
    if (json_object_get(action->body, "id") && !field_id(action->body, &cue, action->denial)) {
        return false;
    }
    return room_accepts(table_spoken(action->room->table, action->member->id, cue, action->now,
                                     &action->denial->error),
                        action->denial);
}

bool act_ready(const Action *action) {
    return room_accepts(table_end_turn(action->room->table, action->member->seat, action->now,
                                       &action->denial->error),
                        action->denial);
}
