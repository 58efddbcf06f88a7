#include "room/script.h"

#include "narration/events.h"
#include "narration/talk.h"
#include "json/writer.h"

static void say_notice(Buffer *out, Lang lang, const Item *item) {
    write_json(out, "%k", lang, NOTICE_KEYS[item->notice], ARGS(NUMBER_ARG("seat", item->seat)));
}

// `before` is the public's view, before it hears the event.
static void say_event(Buffer *out, const Narrator *narrator, const Room *room, const View *before,
                      const Event *event, bool by_judge) {
    Buffer text = {0};
    if (event->kind != EVENT_TALK) {
        if (event->kind == EVENT_STEP || event->kind == EVENT_DAY) {
            narrate_closing(&text, narrator->lang, before->step);
            write_sentence(out, &text);
        }
        narrate_aloud(&text, narrator, event);
    } else if (!seats_has(table_status(room->table)->people, event->talk.seat)) {
        // From a judge who sees every card, a bot's bare claim would sound like a ruling.
        bool introduced = before->speaker == event->talk.seat && !by_judge;
        (introduced ? narrate_words : narrate_talk)(&text, narrator, &event->talk);
    }
    write_sentence(out, &text);
}

static void say_items(Buffer *out, const Narrator *narrator, const Room *room, size_t said,
                      bool by_judge) {
    View view;
    view_start(&view, &room->view.setup, VIEWER_PUBLIC);
    Cursor cursor = {0};
    for (const Item *item; (item = table_read(room->table, VIEWER_PUBLIC, &cursor));) {
        bool is_new = cursor.number > said;
        if (item->notice == NOTICE_NONE) {
            if (is_new && (!room->state.skipped || item->event.kind == EVENT_GAME_OVER)) {
                say_event(out, narrator, room, &view, &item->event, by_judge);
            }
            view_hear(&view, &item->event);
        } else if (is_new) {
            say_notice(out, narrator->lang, item);
        }
    }
}

static void say_last_notice(Buffer *out, Lang lang, const Room *room) {
    const Item *notice = NULL;
    Cursor cursor = {0};
    for (const Item *item; (item = table_read(room->table, VIEWER_PUBLIC, &cursor));) {
        notice = item->notice != NOTICE_NONE ? item : notice;
    }
    if (notice) {
        say_notice(out, lang, notice);
    }
}

// The present call again, for a table that has lost its place.
static void say_call(Buffer *out, const Narrator *narrator, const View *view) {
    Event call = {.kind = EVENT_STEP, .value = (uint8_t)view->step, .seats = view->called};
    if (view->step == STEP_NIGHTFALL) {
        call = (Event){.kind = EVENT_NIGHT, .value = (uint8_t)view->day};
    } else if (view->speaker != NO_SEAT) {
        call = (Event){.kind = EVENT_FLOOR, .seat = (uint8_t)view->speaker, .value = call.value};
    }
    Buffer text = {0};
    if (view->step != STEP_DAWN && view->step != STEP_OVER) {
        narrate_aloud(&text, narrator, &call);
    }
    write_sentence(out, &text);
}

static void say_whose_shot(Buffer *out, const Narrator *narrator, const TableStatus *status) {
    if (status->turn != TURN_SHOT) {
        return;
    }
    Buffer seat = {0};
    Buffer text = {0};
    narrate_seat(&seat, narrator, seats_first(status->turn_seats));
    narrate_sentence(&text, narrator, "server.aloud.shot", ARGS(TEXT_ARG("seat", seat.data)));
    write_sentence(out, &text);
    buffer_free(&seat);
}

ScriptPlace script_end(const Room *room) {
    const TableStatus *status = table_status(room->table);
    return (ScriptPlace){status->id, status->epoch, room->heard.number, status->moment,
                         status->reminders};
}

void script_write(Buffer *out, const Room *room, const ScriptPlace *from, Lang lang,
                  bool by_judge) {
    const TableStatus *status = table_status(room->table);
    Narrator narrator = room_narrator(room, lang, VIEWER_PUBLIC);
    if (from->game != status->id || from->epoch != status->epoch) {
        bool undone = from->game == status->id;
        if (undone) {
            say_last_notice(out, lang, room);
        }
        if (!status->dealing && (undone || room->view.night)) {
            say_call(out, &narrator, &room->view);
        }
        return;
    }
    if (from->items < room->heard.number) {
        say_items(out, &narrator, room, from->items, by_judge);
    }
    if (status->moment != from->moment) {
        say_whose_shot(out, &narrator, status);
    } else if (status->reminders > from->reminders) {
        const char *key = status->form.shown_to ? "server.aloud.waiting" : "server.aloud.time_up";
        write_json(out, "%s", catalog_text(lang, key));
        if (room->view.night) {
            say_call(out, &narrator, &room->view);
        }
        say_whose_shot(out, &narrator, status);
    }
}
