#include "room/log.h"

#include "narration/events.h"
#include "narration/talk.h"
#include "json/writer.h"

enum {
    PAGE_BYTES = 48 * 1024
};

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

static void write_talk_fields(Buffer *out, const Narrator *narrator, const Event *event) {
    write_json(out, "'talk':%s", TALK_KEYS[event->talk.kind]);
    if (event->delivery.glosses) {
        write_json(out, "'gloss':true");
    }
    if (event->delivery.goes_on) {
        Buffer more = {0};
        narrate_more_talk(&more, narrator, event);
        write_json(out, "'more':%t", &more);
        buffer_free(&more);
    }
}

// Frees the text. The caller closes the object.
static void open_line(Buffer *out, const LogPlace *place, Buffer *text, const char *kind,
                      bool is_private, Event subject) {
    write_json(out,
               "{'text':%t,'kind':%s,'day':%d,'night':%b,'private':%b,'seat':%d,'target':%d,"
               "'seats':%S",
               text, kind, place->day, place->night, is_private, subject.seat, subject.target,
               subject.seats);
}

// Nothing, if the item goes unsaid.
static void write_line(Buffer *out, LogPlace *place, const Item *item) {
    bool is_event = item->notice == NOTICE_NONE;
    Buffer text = {0};
    if (is_event) {
        narrate_event(&text, &place->narrator, &item->event);
    } else {
        item_tell_notice(&text, place->narrator.lang, item);
    }
    if (text.length == 0) {
        buffer_free(&text);
        return;
    }
    open_line(out, place, &text, is_event ? EVENTS[item->event.kind].key : "notice", item->secret,
              subject_of(item));
    if (is_event && item->event.kind == EVENT_BALLOTS) {
        write_json(out, "'votes':%d.%d", item->event.value / 2, item->event.value % 2 * 5);
    } else if (is_event && item->event.kind == EVENT_TALK) {
        write_talk_fields(out, &place->narrator, &item->event);
    }
    write_json(out, "}");
}

// The judge is told of each seat's card, and a seat that is named by itself is "you".
static bool is_worded_for(int viewer, const Item *item) {
    Event subject = subject_of(item);
    Seats named = seat_or_nobody(subject.seat) | seat_or_nobody(subject.target) |
                  (seats_several(subject.seats) ? 0 : subject.seats);
    return item->secret || viewer_hears(viewer, named);
}

static void add_line(Buffer *out, LogPlace *place, const Item *item, SharedLines *shared) {
    const Event *event = &item->event;
    if (item->notice == NOTICE_NONE && (event->kind == EVENT_NIGHT || event->kind == EVENT_DAY)) {
        place->day = event->value;
        place->night = event->kind == EVENT_NIGHT;
    }
    if (is_worded_for(place->narrator.viewer, item)) {
        write_line(out, place, item);
        return;
    }
    size_t slot = place->told.position % SHARED_LINES;
    if (shared->items[slot] != item) {
        shared->items[slot] = item;
        buffer_truncate(&shared->lines[slot], 0);
        write_line(&shared->lines[slot], place, item);
    }
    if (shared->lines[slot].length > 0) {
        write_json(out, "%r", &shared->lines[slot]);
    }
}

static void add_silence(Buffer *out, LogPlace *place, const Item *next) {
    Buffer text = {0};
    if (silence_tell(&text, &place->narrator, place->silence, next)) {
        open_line(out, place, &text, "silence", false,
                  (Event){.seat = (uint8_t)place->silence.seat});
        write_json(out, "}");
        place->line_count++;
    }
}

void log_write(Buffer *out, LogPlace *place, const Room *room, SharedLines *shared) {
    Buffer lines = {0};
    int64_t from = place->line_count;
    const Item *item = NULL;
    place->narrator.orators = table_status(room->table)->orators;
    while (!place->waits &&
           (item = table_read(room->table, place->narrator.viewer, &place->told))) {
        add_silence(&lines, place, item);
        size_t before = lines.length;
        add_line(&lines, place, item, shared);
        place->line_count += lines.length > before;
        silence_hear(&place->silence, &place->narrator, item, lines.length > before);
        place->waits = lines.length > PAGE_BYTES;
    }
    if (lines.length > 0 || !place->begun) {
        write_json(out, "'log':{'from':%l,'lines':[%r]}", from, &lines);
    }
    place->begun = true;
    buffer_free(&lines);
}
