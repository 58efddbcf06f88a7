#include "server/reader.h"

#include "agents/json.h"
#include "narration/events.h"
#include "narration/talk.h"

#include <string.h>

enum {
    LOG_PAGE_BYTES = 48 * 1024,
    LINE_OVERHEAD_BYTES = 100,
};

void reader_clear(Reader *reader) {
    json_decref(reader->hints);
    *reader = (Reader){0};
}

static void start(Reader *reader, const Room *room, int viewer, Lang lang) {
    const TableStatus *status = table_status(room->table);
    const Setup *setup = &table_board(room->table)->setup;
    reader_clear(reader);
    reader->narrator = (Narrator){.lang = lang, .viewer = viewer};
    reader->game = status->id;
    reader->epoch = status->epoch;
    reader->hints = json_array();
    view_start(&reader->view, setup, viewer);
    view_start(&reader->public_view, setup, VIEWER_PUBLIC);
}

// Moves the text, if there is any, to the end of the list.
static void add_sentence(json_t *list, Buffer *text) {
    if (text->length > 0) {
        json_array_append_new(list, json_string(text->data));
    }
    buffer_free(text);
}

static void say_aloud(json_t *speak, const Reader *reader, const Room *room, const Item *item) {
    Narrator public = {.lang = reader->narrator.lang, .names = reader->narrator.names};
    const Event *event = &item->event;
    Buffer text = {0};
    if (item->notice != NOTICE_NONE) {
        catalog_format(&text, public.lang, NOTICE_KEYS[item->notice],
                       ARGS(NUMBER_ARG("seat", item->seat)));
    } else if (event->kind != EVENT_TALK) {
        if (event->kind == EVENT_STEP || event->kind == EVENT_DAY) {
            narrate_closing(&text, public.lang, reader->public_view.step);
            add_sentence(speak, &text);
        }
        narrate_aloud(&text, &public, event);
    } else if (!seats_has(table_status(room->table)->people, event->talk.seat)) {
        narrate_words(&text, &public, &event->talk);
    }
    add_sentence(speak, &text);
}

static void note_secret(Reader *reader, const Event *event) {
    if (event->kind == EVENT_TALK) {
        if (event->talk.kind == TALK_POINT && !seats_has(reader->picked, event->talk.seat)) {
            reader->points[event->talk.seat] = event->talk.target;
        }
    } else if (event->kind == EVENT_MOVE) {
        if (reader->view.step == STEP_PACK && event->move.seat != LOT) {
            reader->points[event->move.seat] = event->move.choice;
            reader->picked |= seat_bit(event->move.seat);
        }
    } else if (event->kind != EVENT_CARD && event->kind != EVENT_PACKMATE &&
               reader->narrator.viewer != VIEWER_JUDGE) {
        Buffer text = {0};
        narrate_event(&text, &reader->narrator, event);
        add_sentence(reader->hints, &text);
    }
}

// These make up most of a day.
static bool leaves_seats_alone(const Reader *reader, const Event *event) {
    return event->kind == EVENT_FLOOR ||
           (!reader->view.night && (event->kind == EVENT_TALK || event->kind == EVENT_MOVE));
}

static void hear(Reader *reader, const Item *item) {
    const Event *event = &item->event;
    reader->seat_news += !leaves_seats_alone(reader, event);
    if (item->secret) {
        note_secret(reader, event);
    } else {
        view_hear(&reader->public_view, event);
    }
    view_hear(&reader->view, event);
    if (event->kind == EVENT_STEP || event->kind == EVENT_DAY || event->kind == EVENT_NIGHT) {
        memset(reader->points, NO_SEAT, sizeof reader->points);
        reader->picked = 0;
        json_array_clear(reader->hints);
    }
}

static void repeat_call(json_t *speak, const Reader *reader) {
    const View *view = &reader->public_view;
    if (view->night && view->result == RESULT_NONE) {
        Event call = {.kind = EVENT_STEP, .value = (uint8_t)view->step};
        if (view->step == STEP_NIGHTFALL) {
            call = (Event){.kind = EVENT_NIGHT, .value = (uint8_t)view->day};
        }
        Buffer text = {0};
        narrate_aloud(&text, &(Narrator){.lang = reader->narrator.lang}, &call);
        add_sentence(speak, &text);
    }
}

bool reader_follows(const Reader *reader, const Room *room, int viewer) {
    const TableStatus *status = table_status(room->table);
    return reader->game == status->id && reader->epoch == status->epoch &&
           reader->narrator.viewer == viewer;
}

json_t *reader_catch_up(Reader *reader, const Room *room, int viewer, Lang lang) {
    bool starts = !reader_follows(reader, room, viewer);
    if (starts) {
        start(reader, room, viewer, lang);
    }
    const char *names[SEAT_SLOTS];
    room_names(room, names);
    reader->narrator.names = names;
    json_t *speak = json_array();
    for (const Item *item; (item = table_read(room->table, viewer, &reader->heard));) {
        if (!starts && !item->secret) {
            say_aloud(speak, reader, room, item);
        }
        if (item->notice == NOTICE_NONE) {
            hear(reader, item);
        }
    }
    reader->narrator.names = NULL;
    if (starts && room_phase(room) == PHASE_PLAY) {
        repeat_call(speak, reader);
    }
    return speak;
}

// The seats that a line is about.
static Event subject_of(const Item *item) {
    const Event *event = &item->event;
    if (item->notice != NOTICE_NONE) {
        return (Event){.seat = (uint8_t)item->seat};
    }
    if (event->kind == EVENT_TALK) {
        return (Event){.seat = event->talk.seat, .target = event->talk.target};
    }
    if (event->kind == EVENT_MOVE) {
        bool names_seat = VERBS[event->move.verb].shape == SHAPE_SEAT;
        return (Event){.seat = event->move.seat, .target = names_seat ? event->move.choice : 0};
    }
    return *event;
}

static json_t *line_to_json(const Reader *reader, const Item *item, const char *text) {
    Event subject = subject_of(item);
    json_t *line =
        json_pack("{ss ss si sb sb si si so}", "text", text, "kind",
                  item->notice != NOTICE_NONE ? "notice" : EVENTS[item->event.kind].key, "day",
                  reader->told_day, "night", reader->told_night, "private", item->secret, "seat",
                  subject.seat, "target", subject.target, "seats", seats_to_json(subject.seats));
    if (item->notice == NOTICE_NONE && item->event.kind == EVENT_BALLOTS) {
        json_object_set_new(line, "votes", json_real(item->event.value / 2.0));
    }
    return line;
}

static void tell(Buffer *text, Reader *reader, const Item *item) {
    const Event *event = &item->event;
    if (item->notice != NOTICE_NONE) {
        catalog_format(text, reader->narrator.lang, NOTICE_KEYS[item->notice],
                       ARGS(NUMBER_ARG("seat", item->seat)));
        return;
    }
    if (event->kind == EVENT_NIGHT || event->kind == EVENT_DAY) {
        reader->told_day = event->value;
        reader->told_night = event->kind == EVENT_NIGHT;
    }
    narrate_event(text, &reader->narrator, event);
}

json_t *reader_log(Reader *reader, const Room *room, bool *more) {
    *more = false;
    if (reader->log_begun && reader->told.number == reader->heard.number) {
        return NULL;
    }
    const char *names[SEAT_SLOTS];
    room_names(room, names);
    reader->narrator.names = names;
    json_t *lines = json_array();
    Buffer text = {0};
    size_t bytes = 0;
    const Item *item = NULL;
    while (!*more && (item = table_read(room->table, reader->narrator.viewer, &reader->told))) {
        buffer_truncate(&text, 0);
        tell(&text, reader, item);
        if (text.length > 0) {
            json_array_append_new(lines, line_to_json(reader, item, text.data));
            bytes += text.length + LINE_OVERHEAD_BYTES;
        }
        *more = bytes > LOG_PAGE_BYTES;
    }
    buffer_free(&text);
    reader->narrator.names = NULL;
    if (reader->log_begun && json_array_size(lines) == 0) {
        json_decref(lines);
        return NULL;
    }
    json_int_t from = (json_int_t)reader->line_count;
    reader->line_count += json_array_size(lines);
    reader->log_begun = true;
    return json_pack("{sI so}", "from", from, "lines", lines);
}
