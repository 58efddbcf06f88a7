#include "room/knowledge.h"

#include "narration/events.h"
#include "json/writer.h"

#include <string.h>

static void note_secret(Knowledge *known, Narrator *narrator, const Event *event) {
    if (event->kind == EVENT_TALK) {
        if (event->talk.kind == TALK_POINT && !seats_has(known->picked, event->talk.seat)) {
            known->named[event->talk.seat] = event->talk.target;
        }
    } else if (event->kind == EVENT_MOVE) {
        if (event->move.verb == VERB_KILL && event->move.seat != LOT) {
            known->named[event->move.seat] = event->move.choice;
            known->picked |= seat_bit(event->move.seat);
        }
    } else if (event->kind != EVENT_CARD && event->kind != EVENT_PACKMATE &&
               narrator->viewer != VIEWER_JUDGE) {
        Buffer text = {0};
        narrate_event(&text, narrator, event);
        write_sentence(&known->hints, &text);
    }
}

static void hear(Knowledge *known, Narrator *narrator, const Item *item) {
    const Event *event = &item->event;
    if (item->secret) {
        note_secret(known, narrator, event);
    }
    view_hear(&known->view, event);
    if (event->kind == EVENT_STEP || event->kind == EVENT_DAY || event->kind == EVENT_NIGHT) {
        memset(known->named, NO_SEAT, sizeof known->named);
        known->picked = 0;
        buffer_free(&known->hints);
    }
}

static uint8_t proposal_of(const Knowledge *known, const Pointers *pointers, int seat) {
    if (seats_has(known->picked, seat)) {
        return known->named[seat];
    }
    if (seats_has(pointers->pointing, seat)) {
        return pointers->at[seat];
    }
    return known->named[seat] != NO_SEAT ? known->named[seat] : POINTS_NOWHERE;
}

bool knowledge_update(Knowledge *known, const Room *room, int viewer, Lang lang) {
    const TableStatus *status = table_status(room->table);
    bool starts =
        known->game != status->id || known->epoch != status->epoch || known->view.viewer != viewer;
    if (starts) {
        buffer_free(&known->hints);
        *known = (Knowledge){.game = status->id, .epoch = status->epoch};
        view_start(&known->view, &room->view.setup, viewer);
    }
    Narrator narrator = room_narrator(room, lang, viewer);
    for (const Item *item; (item = table_read(room->table, viewer, &known->heard));) {
        if (item->notice == NOTICE_NONE) {
            hear(known, &narrator, item);
        }
    }
    Pointers pointers = table_pointers(room->table, viewer);
    for (int seat = 1; seat <= known->view.seat_count; seat++) {
        known->proposals[seat] = proposal_of(known, &pointers, seat);
    }
    return starts;
}
