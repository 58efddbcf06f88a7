#include "support/audience.h"

#include "support/test.h"
#include "view/view.h"

typedef struct {
    View judge;
    Seats pack;
} Witness;

static void follow(Witness *witness, const Event *event) {
    View *view = &witness->judge;
    view_hear(view, event);
    bool is_card = event->kind == EVENT_CARD || event->kind == EVENT_NEW_ROLE;
    if (is_card && role_has(event->value, TRAIT_PACK)) {
        witness->pack |= seat_bit(event->seat);
    }
    if (event->kind == EVENT_NIGHT && view->day > 1 && !(witness->pack & view->alive)) {
        FOR_EACH_SEAT (seat, view->alive) {
            witness->pack |= role_is_wolf(view->role[seat]) ? seat_bit(seat) : 0;
        }
    }
}

static bool is_woken(const View *view, int seat) {
    const StepRules *step = STEPS[view->step];
    bool borrows = step->lent && role_has(view->role[seat], TRAIT_LEARNS);
    return step->shows != SHOWS_NOTHING && (role_card(view->role[seat]) == step->role || borrows) &&
           seats_has(view->alive, seat);
}

static bool is_allowed(const Witness *witness, const Event *event, Seats audience) {
    const View *view = &witness->judge;
    Seats pack = witness->pack & view->alive;
    bool is_within_pack = !(audience & ~pack);
    switch (EVENTS[event->kind].audience) {
    case TO_ALL:
        return audience == EVERYONE;
    case TO_ROOM:
        return view->night ? is_within_pack : audience == EVERYONE;
    case TO_SEAT:
        return audience == seat_or_nobody(event->seat);
    case TO_WOKEN:
        return audience == seat_bit(event->seat) && is_woken(view, event->seat);
    case TO_MOVER:
        if (event->move.seat == JUDGE) {
            return audience == JUDGE_ONLY;
        }
        return audience == (STEPS[view->step]->by_pack ? pack : seat_or_nobody(event->seat));
    case TO_PACK:
        return is_within_pack;
    case TO_JUDGE:
        return audience == JUDGE_ONLY;
    }
    return false;
}

size_t audience_first_breach(const Setup *setup, const Log *log) {
    Witness witness = {0};
    view_start(&witness.judge, setup, VIEWER_JUDGE);
    size_t i = 0;
    for (; i < log->count; i++) {
        const LogEntry *entry = &log->entries[i];
        if (!is_allowed(&witness, &entry->event, entry->audience)) {
            break;
        }
        follow(&witness, &entry->event);
    }
    return i;
}

void assert_audiences_hold(const Setup *setup, const Log *log) {
    size_t breach = audience_first_breach(setup, log);
    if (breach < log->count) {
        const LogEntry *entry = &log->entries[breach];
        fail_msg("event %zu, `%s` about seat %d, went to the seats 0x%x", breach,
                 EVENTS[entry->event.kind].key, entry->event.seat, entry->audience);
    }
}
