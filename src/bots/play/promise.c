#include "bots/play/promise.h"

#include <string.h>

static int callers(const Notes *notes, int target) {
    int count = 0;
    FOR_EACH_SEAT (seat, notes->spoke_today & ~seat_bit(notes->view.viewer)) {
        count += seats_has(notes->conduct[seat].urges, target);
    }
    return count;
}

Excuse promise_excuse(const Promise *promise, const Notes *notes, int target) {
    if (promise->condemned_by[target]) {
        return (Excuse){"switched_condemned", promise->condemned_by[target]};
    }
    if (promise->cleared_by) {
        return (Excuse){"switched_cleared", promise->cleared_by};
    }
    if (seats_has(promise->claimed, promise->called)) {
        return (Excuse){"switched_claim", NO_SEAT};
    }
    if (seats_has(promise->claimed, target)) {
        return (Excuse){"switched_false_claim", NO_SEAT};
    }
    // A wolf learns nothing from opinions, and gains more by being seen to keep his word.
    if (role_is_wolf(view_own_role(&notes->view)) || !promise->heard_more) {
        return (Excuse){0};
    }
    if (seats_has(notes_rivals(notes, promise->called), target)) {
        return (Excuse){"switched_side", NO_SEAT};
    }
    if (seats_has(promise->sheriff_calls, target)) {
        return (Excuse){"switched_sheriff", (uint8_t)notes->view.sheriff};
    }
    bool is_lost_cause = callers(notes, target) > callers(notes, promise->called);
    return (Excuse){is_lost_cause ? "switched_crowd" : "switched_heard", NO_SEAT};
}

static void hear_own(Promise *promise, const Talk *talk) {
    if (talk->kind == TALK_URGE) {
        memset(promise->condemned_by, NO_SEAT, sizeof promise->condemned_by);
        promise->called = talk->target;
        promise->cleared_by = NO_SEAT;
        promise->heard_more = false;
        promise->claimed = promise->sheriff_calls = 0;
    } else if (talk->kind == TALK_REMARK && talk->target == promise->spared) {
        promise->excuse = (Excuse){0};
    }
}

static void hear_other(Promise *promise, const Notes *notes, const Talk *talk) {
    promise->heard_more = true;
    if (talk->kind == TALK_REPORT && talk->value == SIDE_WOLF) {
        promise->condemned_by[talk->target] = talk->seat;
    } else if (talk->kind == TALK_REPORT && talk->target == promise->called) {
        promise->cleared_by = talk->seat;
    } else if (talk->kind == TALK_CLAIM && role_is_god((Role)talk->value) &&
               notes->conduct[talk->seat].claim != talk->value) {
        promise->claimed |= seat_bit(talk->seat);
    } else if (talk->kind == TALK_URGE && talk->seat == notes->view.sheriff) {
        promise->sheriff_calls = seat_bit(talk->target);
    }
}

static void hear_ballot(Promise *promise, const Notes *notes, int target) {
    if (promise->called && target && target != promise->called) {
        promise->excuse = promise_excuse(promise, notes, target);
        promise->spared = promise->called;
        promise->voted = (uint8_t)target;
    }
    promise->called = target == promise->called ? promise->called : NO_SEAT; // it holds in a revote
}

void promise_hear(Promise *promise, const Notes *notes, const Event *event) {
    if (event->kind == EVENT_TALK && !notes->view.night) {
        if (event->talk.seat == notes->view.viewer) {
            hear_own(promise, &event->talk);
        } else if (promise->called) {
            hear_other(promise, notes, &event->talk);
        }
    } else if (event->kind == EVENT_MOVE &&
               (event->move.verb == VERB_VOTE || event->move.verb == VERB_REVOTE)) {
        hear_ballot(promise, notes, event->move.choice);
    } else if (event->kind == EVENT_NIGHT) {
        promise->called = NO_SEAT;
    }
}
