#include "server/reader.h"

#include "agents/json.h"
#include "narration/events.h"
#include "server/script.h"

#include <string.h>

enum {
    LOG_PAGE_BYTES = 48 * 1024,
    LINE_OVERHEAD_BYTES = 100,
};

void reader_clear(Reader *reader) {
    json_decref(reader->hints);
    json_decref(reader->outcome);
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
    reader->outcome = json_array();
    reader->moment = status->moment;
    reader->reminders = status->reminders;
    view_start(&reader->view, setup, viewer);
    view_start(&reader->public_view, setup, VIEWER_PUBLIC);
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
        sentences_add(reader->hints, &text);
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

static void note_outcome(Reader *reader, const Narrator *public, const Item *item) {
    if (item->outcome != reader->outcome_number) {
        reader->outcome_number = item->outcome;
        json_array_clear(reader->outcome);
    }
    Buffer text = {0};
    narrate_aloud(&text, public, &item->event);
    sentences_add(reader->outcome, &text);
}

static void say_status(json_t *speak, Reader *reader, const Narrator *public,
                       const TableStatus *status) {
    if (status->moment != reader->moment) {
        script_turn(speak, public, status);
    } else if (status->reminders > reader->reminders) {
        script_reminder(speak, public, status, &reader->public_view);
    }
    reader->moment = status->moment;
    reader->reminders = status->reminders;
}

bool reader_follows(const Reader *reader, const Room *room, int viewer) {
    const TableStatus *status = table_status(room->table);
    return reader->game == status->id && reader->epoch == status->epoch &&
           reader->narrator.viewer == viewer;
}

json_t *reader_catch_up(Reader *reader, const Room *room, int viewer, Lang lang,
                        const size_t *said) {
    const TableStatus *status = table_status(room->table);
    bool undone = reader->game == status->id && reader->epoch != status->epoch;
    bool starts = !reader_follows(reader, room, viewer);
    if (starts) {
        start(reader, room, viewer, lang);
    }
    const char *names[SEAT_SLOTS];
    room_names(room, names);
    reader->narrator.names = names;
    Narrator public = {.lang = lang, .viewer = VIEWER_PUBLIC, .names = names};
    json_t *speak = json_array();
    size_t unsaid_from = !starts ? 0 : said ? *said : SIZE_MAX;
    const Item *notice = NULL;
    size_t number = 0;
    for (const Item *item; (item = table_read(room->table, viewer, &reader->heard));) {
        if (!item->secret && number++ >= unsaid_from) {
            script_item(speak, &public, room, &reader->view, item);
        }
        if (item->outcome) {
            note_outcome(reader, &public, item);
        }
        if (item->notice == NOTICE_NONE) {
            hear(reader, item);
        } else {
            notice = item;
        }
    }
    if (undone && notice) {
        script_item(speak, &public, room, &reader->view, notice);
    }
    if (starts && !said && !status->dealing && (undone || reader->public_view.night)) {
        script_call(speak, &public, &reader->public_view);
    }
    say_status(speak, reader, &public, status);
    reader->narrator.names = NULL;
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
