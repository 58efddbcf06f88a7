#include "server/script.h"

#include "narration/events.h"
#include "narration/talk.h"

void sentences_add(json_t *list, Buffer *text) {
    if (text->length > 0) {
        json_array_append_new(list, json_string(text->data));
    }
    buffer_free(text);
}

void script_item(json_t *speak, const Narrator *narrator, const Room *room, const View *view,
                 const Item *item) {
    const TableStatus *status = table_status(room->table);
    const Event *event = &item->event;
    Buffer text = {0};
    if (item->notice != NOTICE_NONE) {
        catalog_format(&text, narrator->lang, NOTICE_KEYS[item->notice],
                       ARGS(NUMBER_ARG("seat", item->seat)));
    } else if (room->state.skipped && event->kind != EVENT_GAME_OVER) {
        return;
    } else if (event->kind != EVENT_TALK) {
        if (event->kind == EVENT_STEP || event->kind == EVENT_DAY) {
            narrate_closing(&text, narrator->lang, view->step);
            sentences_add(speak, &text);
        }
        narrate_aloud(&text, narrator, event);
    } else if (!seats_has(status->people, event->talk.seat)) {
        // From a judge who sees every card, a bot's bare claim would sound like a ruling.
        bool introduced = view->speaker == event->talk.seat && view->viewer != VIEWER_JUDGE;
        (introduced ? narrate_words : narrate_talk)(&text, narrator, &event->talk);
    }
    sentences_add(speak, &text);
}

void script_call(json_t *speak, const Narrator *narrator, const View *view) {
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
    sentences_add(speak, &text);
}

void script_turn(json_t *speak, const Narrator *narrator, const TableStatus *status) {
    if (status->turn != TURN_SHOT) {
        return;
    }
    Buffer seat = {0};
    Buffer text = {0};
    narrate_seat(&seat, narrator, seats_first(status->turn_seats));
    narrate_sentence(&text, narrator, "server.aloud.shot", ARGS(TEXT_ARG("seat", seat.data)));
    sentences_add(speak, &text);
    buffer_free(&seat);
}

void script_reminder(json_t *speak, const Narrator *narrator, const TableStatus *status,
                     const View *view) {
    const char *key = status->form.shown_to ? "server.aloud.waiting" : "server.aloud.time_up";
    json_array_append_new(speak, json_string(catalog_text(narrator->lang, key)));
    if (view->night) {
        script_call(speak, narrator, view);
    }
    script_turn(speak, narrator, status);
}
