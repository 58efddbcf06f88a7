#include "room/knowledge.h"

#include <string.h>

static void hear(Knowledge *known, const Event *event) {
    view_hear(&known->view, event);
    if (event->kind == EVENT_TALK && event->talk.kind == TALK_POINT &&
        !seats_has(known->picked, event->talk.seat)) {
        known->named[event->talk.seat] = known->view.night ? event->talk.target : NO_SEAT;
    } else if (event->kind == EVENT_MOVE && event->move.verb == VERB_KILL &&
               event->move.seat != LOT) {
        known->named[event->move.seat] = event->move.choice;
        known->picked |= seat_bit(event->move.seat);
    } else if (event->kind == EVENT_STEP || event->kind == EVENT_DAY ||
               event->kind == EVENT_NIGHT) {
        memset(known->named, NO_SEAT, sizeof known->named);
        known->picked = 0;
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

bool knowledge_update(Knowledge *known, const Room *room, int viewer) {
    const TableStatus *status = table_status(room->table);
    bool starts =
        known->game != status->id || known->epoch != status->epoch || known->view.viewer != viewer;
    if (starts) {
        *known = (Knowledge){.game = status->id, .epoch = status->epoch};
        view_start(&known->view, &room_view(room)->setup, viewer);
    }
    for (const Item *item; (item = table_read(room->table, viewer, &known->heard));) {
        if (item->notice == NOTICE_NONE) {
            hear(known, &item->event);
        }
    }
    Pointers pointers = table_pointers(room->table, viewer);
    for (int seat = 1; seat <= known->view.seat_count; seat++) {
        known->proposals[seat] = proposal_of(known, &pointers, seat);
    }
    return starts;
}
