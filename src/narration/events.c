#include "narration/events.h"

#include "narration/talk.h"

// The placeholders that every event's sentence may use.
typedef struct {
    Buffer seat;
    Buffer target;
    Buffer seats;
    Buffer numbers;
    Buffer value;
} Placeholders;

static const char *direction_word(int direction) {
    return direction == DOWN ? "down" : "up";
}

// A move told as if it were an event of its own, so that both share the placeholders.
static Event move_as_event(Move move) {
    Event event = {.kind = EVENT_MOVE, .seat = move.seat, .move = move};
    if (verb_seat_count(move.verb) == 0) {
        event.value = move.choice;
    } else if (verb_seat_count(move.verb) == 1) {
        event.target = move.choice;
    } else {
        event.seats = move_seats(move);
    }
    return event;
}

static ValueType value_type(const Event *event) {
    if (event->kind != EVENT_MOVE) {
        return EVENTS[event->kind].value_type;
    }
    switch (VERBS[event->move.verb].shape) {
    case SHAPE_ROLE:
        return VALUE_ROLE;
    case SHAPE_DIRECTION:
        return VALUE_DIRECTION;
    default:
        return VALUE_UNUSED;
    }
}

static Role role_in(const Event *event) {
    switch (value_type(event)) {
    case VALUE_ROLE:
        return (Role)event->value;
    case VALUE_STEP:
        return step_role((Step)event->value);
    default:
        return ROLE_NONE;
    }
}

// Whether the event says that something did not happen, or is missing its usual detail.
static bool is_empty(const Event *event) {
    switch (event->kind) {
    case EVENT_MOVE:
        return event->move.choice == DECLINE;
    case EVENT_CANDIDATES:
    case EVENT_NIGHT_DEAD:
    case EVENT_MASONS:
        return !event->seats;
    case EVENT_ELECTED:
    case EVENT_SILENCED:
    case EVENT_BANNED:
    case EVENT_EXILED:
        return event->seat == NO_SEAT;
    case EVENT_BALLOTS:
    case EVENT_BADGE:
    case EVENT_EXPLODED:
    case EVENT_KNIFE:
    case EVENT_VICTIM:
        return event->target == NO_SEAT;
    case EVENT_SHOT:
        return event->value == ROLE_NONE;
    default:
        return false;
    }
}

static const char *variant_of(const Event *event) {
    if (event_spares(event)) {
        return "spared";
    }
    if (is_empty(event)) {
        return "none";
    }
    if ((event->kind == EVENT_DIRECTION || event->kind == EVENT_TIE_BROKEN) && event->seat == LOT) {
        return "lot";
    }
    switch (value_type(event)) {
    case VALUE_FLAG:
        return event->value ? "yes" : "no";
    case VALUE_STEP:
        return step_key((Step)event->value);
    case VALUE_RESULT:
        return RESULT_KEYS[event->value];
    default:
        return NULL;
    }
}

static void add_causes(Buffer *out, Lang lang, uint32_t causes) {
    int index = 0;
    for (int cause = 0; cause < CAUSE_COUNT; cause++) {
        if (seats_has(causes, cause)) {
            narrate_separator(out, lang, index++, seats_count(causes));
            buffer_add(out, catalog_text(lang, key_of("death", CAUSE_KEYS[cause], NULL).text));
        }
    }
}

static void add_value(Buffer *out, Lang lang, const Event *event) {
    int value = event->value;
    switch (value_type(event)) {
    case VALUE_NUMBER:
        buffer_printf(out, "%d", value);
        break;
    case VALUE_HALF_VOTES:
        buffer_printf(out, "%d%s", value / 2, value % 2 ? ".5" : "");
        break;
    case VALUE_SIDE:
        buffer_add(out, catalog_text(lang, key_of("reading", side_key((Side)value), NULL).text));
        break;
    case VALUE_DIRECTION:
        buffer_add(out, catalog_text(lang, key_of("way", direction_word(value), NULL).text));
        break;
    default:
        add_causes(out, lang, event->causes);
    }
}

static Placeholders words_of(const Narrator *narrator, const Event *event) {
    // A sentence that gives a role must not have it in the seat's label as well.
    Narrator plain = {narrator->lang, narrator->viewer, .names = narrator->names};
    bool gives_role = value_type(event) == VALUE_ROLE;
    const Narrator *teller = gives_role ? &plain : narrator;
    Placeholders words = {0};
    narrate_player(&words.seat, event->kind == EVENT_ROLE_SEEN ? narrator : teller, event->seat);
    if (event->target != NO_SEAT && event->target == event->seat) {
        bool you = event->seat == narrator->viewer;
        catalog_format(&words.target, narrator->lang, you ? "label.yourself" : "label.self", NULL);
    } else {
        narrate_player(&words.target, event->kind == EVENT_SHOT ? narrator : teller, event->target);
    }
    if (seats_several(event->seats)) {
        narrate_seats(&words.seats, narrator, event->seats);
    } else {
        narrate_player(&words.seats, narrator, seats_first(event->seats));
    }
    narrate_seat_numbers(&words.numbers, narrator->lang, event->seats);
    add_value(&words.value, narrator->lang, event);
    return words;
}

static bool tell(Buffer *out, const Narrator *narrator, Key key, const Event *event) {
    if (!catalog_find(narrator->lang, key.text)) {
        return false;
    }
    Placeholders words = words_of(narrator, event);
    Role role = role_in(event);
    bool is_tally = value_type(event) == VALUE_HALF_VOTES;
    Seats subject = event->seat == NO_SEAT ? event->seats : seat_bit(event->seat);
    bool is_you = subject && !seats_several(subject) && seats_first(subject) == narrator->viewer;
    narrate_sentence(
        out, narrator, key.text,
        ARGS(TEXT_ARG("seat", words.seat.data), TEXT_ARG("target", words.target.data),
             TEXT_ARG("seats", words.seats.data), TEXT_ARG("numbers", words.numbers.data),
             TEXT_ARG("value", words.value.data),
             TEXT_ARG("role", narrate_role_name(narrator->lang, role)),
             NUMBER_ARG("common", role_has(role, TRAIT_COMMON)), NUMBER_ARG("you", is_you),
             NUMBER_ARG("at_you", event->target != NO_SEAT && event->target == narrator->viewer),
             NUMBER_ARG("one", is_tally && event->value == 2)));
    buffer_free(&words.seat);
    buffer_free(&words.target);
    buffer_free(&words.seats);
    buffer_free(&words.numbers);
    buffer_free(&words.value);
    return true;
}

// Whether another event tells what came of the move.
static bool is_told_again(const Narrator *narrator, Move move) {
    if (move.verb == VERB_KILL) {
        return narrator->viewer == VIEWER_JUDGE;
    }
    if (move.verb == VERB_CONCEDE) {
        return false;
    }
    return move.seat == LOT || !verb_is_night(move.verb) ||
           STEPS[step_asking(move.verb)]->shows == SHOWS_ANSWER;
}

static bool is_noise(const Narrator *narrator, const Event *event) {
    switch (event->kind) {
    case EVENT_STEP:
    case EVENT_FLOOR:
    case EVENT_DIRECTION:
    case EVENT_FIRST_SEAT:
        return true;
    case EVENT_MOVE:
        return event->move.choice == DECLINE || is_told_again(narrator, event->move);
    case EVENT_TALK:
        return event->talk.kind == TALK_SAY && (!event->talk.text || !*event->talk.text);
    case EVENT_DEAD_SIDE:
    case EVENT_DEAD_ROLE:
    case EVENT_FINAL_ROLE:
    case EVENT_LOVER:
    case EVENT_MASONS:
    case EVENT_ENCHANTED:
    case EVENT_PACKMATE:
    case EVENT_PACK_SEEN:
    case EVENT_VICTIM:
    case EVENT_EMPTY_GRAVE:
    case EVENT_FEARED:
    case EVENT_CAN_SHOOT:
        return narrator->viewer == VIEWER_JUDGE;
    default:
        return false;
    }
}

static Key key_of_event(Lang lang, const char *area, const Event *event) {
    return key_or_general(lang, area, EVENTS[event->kind].key, variant_of(event));
}

bool narrate_event(Buffer *out, Narrator *narrator, const Event *event) {
    if (event_gives_card(event) && narrator->viewer == VIEWER_JUDGE) {
        narrator->role[event->seat] = event->value;
    }
    bool is_judges_move = event->kind == EVENT_MOVE && event->move.seat == JUDGE; // announced next
    if (is_judges_move || (narrator->brief && is_noise(narrator, event))) {
        return false;
    }
    if (event->kind == EVENT_TALK) {
        narrate_talk(out, narrator, event);
        return true;
    }
    if (event->kind == EVENT_MOVE) {
        Event move = move_as_event(event->move);
        const char *verb = VERBS[event->move.verb].key;
        Key key = key_or_general(narrator->lang, "move", verb, variant_of(&move));
        return tell(out, narrator, key, &move);
    }
    return tell(out, narrator, key_of_event(narrator->lang, "event", event), event);
}

bool narrate_aloud(Buffer *out, const Narrator *narrator, const Event *event) {
    Narrator judge = {narrator->lang, VIEWER_PUBLIC, .names = narrator->names};
    switch (event->kind) {
    case EVENT_BALLOTS:
    case EVENT_UNCOUNTED:
    case EVENT_FINAL_ROLE:
    case EVENT_TALK:
        return false;
    case EVENT_STEP:
        if (step_is_night((Step)event->value)) {
            return tell(out, &judge, key_of_event(judge.lang, "aloud", event), event);
        }
        break;
    case EVENT_NIGHT:
    case EVENT_DAY:
        return tell(out, &judge, key_of_event(judge.lang, "aloud", event), event);
    default:
        break;
    }
    return !event_is_private(event) && narrate_event(out, &judge, event);
}

bool narrate_closing(Buffer *out, Lang lang, Step step) {
    Event call = {.kind = EVENT_STEP, .value = (uint8_t)step};
    Key key = key_or_general(lang, "aloud", "closing", step_key(step));
    return step_is_night(step) && step_role(step) != ROLE_NONE &&
           tell(out, &(Narrator){.lang = lang}, key, &call);
}

bool narrate_night(Buffer *out, const Narrator *narrator, const Log *log, int night) {
    Narrator judge = {narrator->lang, VIEWER_JUDGE, .names = narrator->names, .brief = true};
    Buffer line = {0};
    bool reached = false;
    bool deadly = false;
    bool finished = false;
    for (size_t i = 0; i < log->count && !finished; i++) {
        const Event *event = &log->entries[i].event;
        finished = reached && event->kind == EVENT_DAY;
        buffer_truncate(&line, 0);
        if (narrate_event(&line, &judge, event) && reached && !finished &&
            event->kind != EVENT_TALK) {
            buffer_printf(out, "%s\n", line.data);
            deadly |= event->kind == EVENT_DOOMED;
        }
        reached |= event->kind == EVENT_NIGHT && event->value == night;
    }
    if (finished && !deadly) {
        buffer_printf(out, "%s\n", catalog_text(judge.lang, "story.peaceful"));
    }
    buffer_free(&line);
    return reached;
}
