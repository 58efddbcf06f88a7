#include "json/forms.h"

enum {
    REAL_DIGITS = 6 // so that 0.1 is not written as 0.10000000000000001
};

static void put(json_t *object, const char *key, json_t *value) {
    json_object_set_new(object, key, value);
}

static json_t *seats_to_json(Seats seats) {
    json_t *list = json_array();
    FOR_EACH_SEAT (seat, seats & ~seat_bit(NO_SEAT)) {
        json_array_append_new(list, json_integer(seat));
    }
    return list;
}

static json_t *seat_to_json(int seat) {
    return seat == NO_SEAT ? json_null() : json_integer(seat);
}

static json_t *viewer_to_json(int viewer) {
    if (viewer == VIEWER_PUBLIC) {
        return json_string("public");
    }
    return viewer == VIEWER_JUDGE ? json_string("judge") : json_integer(viewer);
}

static json_t *role_to_json(int role) {
    return role == ROLE_NONE ? json_null() : json_string(ROLES[role].key);
}

static json_t *side_to_json(int side) {
    return side == SIDE_UNKNOWN ? json_null() : json_string(side_key((Side)side));
}

static json_t *result_to_json(int result) {
    return result == RESULT_NONE ? json_null() : json_string(RESULT_KEYS[result]);
}

static json_t *direction_to_json(int direction) {
    return json_string(direction == DOWN ? "down" : "up");
}

static void put_seat_if_any(json_t *object, const char *key, int seat) {
    if (seat != NO_SEAT) {
        put(object, key, json_integer(seat));
    }
}

// One legal choice; of several seats, one.
static json_t *choice_to_json(Shape shape, int choice) {
    switch (shape) {
    case SHAPE_NOTHING:
        return json_true();
    case SHAPE_ROLE:
        return role_to_json(choice);
    case SHAPE_RESULT:
        return json_string(RESULT_KEYS[choice]);
    case SHAPE_DIRECTION:
        return direction_to_json(choice);
    default:
        break;
    }
    return json_integer(choice);
}

static void put_move(json_t *object, Move move) {
    const VerbInfo *verb = &VERBS[move.verb];
    put_seat_if_any(object, "seat", move.seat == JUDGE ? NO_SEAT : move.seat);
    put(object, "verb", json_string(verb->key));
    if (move.choice == DECLINE) {
        put(object, "choice", json_null());
    } else if (move_seat_count(move) > 1 || verb_seat_count(move.verb) > 1) {
        put(object, "choice", seats_to_json(move_seats(move)));
    } else {
        put(object, "choice", choice_to_json(verb->shape, move.choice));
    }
}

static json_t *reason_to_json(const Talk *talk) {
    json_t *seats = json_array();
    for (int i = 0; i < MAX_REASON_SEATS && talk->reason_seats[i] != NO_SEAT; i++) {
        json_array_append_new(seats, json_integer(talk->reason_seats[i]));
    }
    return json_pack("{s:s, s:o}", "key", talk->text, "seats", seats);
}

static void put_talk(json_t *object, const Talk *talk) {
    put_seat_if_any(object, "seat", talk->seat);
    put(object, "kind", json_string(TALK_KEYS[talk->kind]));
    put_seat_if_any(object, "target", talk->target);
    if (talk->kind == TALK_SAY) {
        put(object, "text", json_string(talk->text ? talk->text : ""));
    } else if (talk_takes_role(talk->kind)) {
        put(object, "role", role_to_json(talk->value));
    } else if (talk->kind == TALK_REPORT) {
        put(object, "side", side_to_json(talk->value));
    } else if (talk_takes_reason((TalkKind)talk->kind) && talk->text) {
        put(object, "because", reason_to_json(talk));
    }
}

static void put_value(json_t *object, ValueType type, int value) {
    switch (type) {
    case VALUE_UNUSED:
        break;
    case VALUE_NUMBER:
        put(object, "number", json_integer(value));
        break;
    case VALUE_FLAG:
        put(object, "yes", json_boolean(value));
        break;
    case VALUE_STEP:
        put(object, "step", json_string(step_key((Step)value)));
        break;
    case VALUE_ROLE:
        put(object, "role", role_to_json(value));
        break;
    case VALUE_SIDE:
        put(object, "side", side_to_json(value));
        break;
    case VALUE_DIRECTION:
        put(object, "direction", direction_to_json(value));
        break;
    case VALUE_HALF_VOTES:
        put(object, "votes", value % 2 ? json_real(value / 2.0) : json_integer(value / 2));
        break;
    case VALUE_RESULT:
        put(object, "result", result_to_json(value));
        break;
    }
}

static json_t *causes_to_json(uint32_t causes) {
    json_t *list = json_array();
    for (int cause = 0; cause < CAUSE_COUNT; cause++) {
        if ((causes >> cause) & 1U) {
            json_array_append_new(list, json_string(CAUSE_KEYS[cause]));
        }
    }
    return list;
}

json_t *event_to_json(const Event *event) {
    const EventInfo *info = &EVENTS[event->kind];
    json_t *object = json_pack("{s:s}", "event", info->key);
    if (event->kind == EVENT_MOVE) {
        put_move(object, event->move);
        return object;
    }
    if (event->kind == EVENT_TALK) {
        put_talk(object, &event->talk);
        return object;
    }
    put_seat_if_any(object, "seat", event->seat);
    put_seat_if_any(object, "target", event->target);
    if (event->seats) {
        put(object, "seats", seats_to_json(event->seats));
    }
    put_value(object, info->value_type, event->value);
    if (event->causes) {
        put(object, "causes", causes_to_json(event->causes));
    }
    return object;
}

json_t *setup_to_json(const Setup *setup) {
    json_t *deck = json_object();
    FOR_EACH_ROLE (role) {
        if (setup->deck[role]) {
            put(deck, ROLES[role].key, json_integer(setup->deck[role]));
        }
    }
    json_t *rules = json_object();
    for (int i = 0; i < HOUSE_RULE_COUNT; i++) {
        char word[HOUSE_WORD_SIZE];
        const HouseRule *rule = &HOUSE_RULES[i];
        put(rules, rule->key, json_string(house_word(&setup->rules, rule, word)));
    }
    return json_pack("{s:i, s:o, s:o}", "players", setup_seat_count(setup), "deck", deck, "rules",
                     rules);
}

static json_t *known_to_json(const View *view) {
    json_t *list = json_array();
    for (int seat = 1; seat <= view->seat_count; seat++) {
        if (view->role[seat] != ROLE_NONE || view->side[seat] != SIDE_UNKNOWN) {
            json_array_append_new(list, json_pack("{s:i, s:o, s:o}", "seat", seat, "role",
                                                  role_to_json(view->role[seat]), "side",
                                                  side_to_json(view->side[seat])));
        }
    }
    return list;
}

json_t *view_to_json(const View *view) {
    json_t *object = json_object();
    put(object, "viewer", viewer_to_json(view->viewer));
    put(object, "day", json_integer(view->day));
    put(object, "night", json_boolean(view->night));
    put(object, "step", json_string(step_key(view->step)));
    put(object, "called", seats_to_json(view->called));
    put(object, "speaker", seat_to_json(view->speaker));
    put(object, "alive", seats_to_json(view->alive));
    put(object, "night_dead", seats_to_json(view->night_dead));
    put(object, "flipped", seats_to_json(view->flipped));
    put(object, "candidates", seats_to_json(view->candidates));
    put(object, "electors", seats_to_json(view->electors));
    put(object, "sheriff", seat_to_json(view->sheriff));
    put(object, "silenced", seat_to_json(view->silenced));
    put(object, "result", result_to_json(view->result));
    put(object, "winners", seats_to_json(view->winners));
    put(object, "role", role_to_json(view_own_role(view)));
    put(object, "known", known_to_json(view));
    put(object, "pack", seats_to_json(view->pack));
    put(object, "lovers", seats_to_json(view->lovers));
    put(object, "cursed", json_boolean(view->cursed));
    return object;
}

json_t *choices_to_json(Option option) {
    json_t *choices = json_array();
    FOR_EACH_PICK (choice, option) {
        json_array_append_new(choices, choice_to_json(VERBS[option.verb].shape, choice));
    }
    return choices;
}

static json_t *option_to_json(Option option) {
    const VerbInfo *verb = &VERBS[option.verb];
    return json_pack("{s:s, s:s, s:s, s:o, s:b}", "verb", verb->key, "word", verb->word, "shape",
                     shape_key(verb->shape), "choices", choices_to_json(option), "may_decline",
                     option_allows(option, DECLINE));
}

json_t *decision_to_json(const Decision *decision) {
    json_t *options = json_array();
    for (int i = 0; i < decision->option_count; i++) {
        json_array_append_new(options, option_to_json(decision->options[i]));
    }
    json_t *object = json_object();
    put(object, "seat", seat_to_json(decision->seat));
    put(object, "awaited", json_boolean(decision->awaited));
    put(object, "may_talk", json_boolean(decision->may_talk));
    put(object, "options", options);
    put(object, "pack", seats_to_json(decision->pack));
    put(object, "pack_pick", seat_to_json(decision->pack_pick));
    return object;
}

static int add_chunk(const char *bytes, size_t length, void *out) {
    buffer_add_bytes(out, bytes, length);
    return 0;
}

void buffer_add_json_line(Buffer *out, json_t *value) {
    json_dump_callback(value, add_chunk, out,
                       JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(REAL_DIGITS));
    buffer_add_char(out, '\n');
    json_decref(value);
}
