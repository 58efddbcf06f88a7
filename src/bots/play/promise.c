#include "bots/play/promise.h"

#include <string.h>

bool promise_stands(const Promise *promise, const Notes *notes) {
    Seats callers = 0;
    FOR_EACH_SEAT (seat, notes->spoke_today) {
        callers |= notes->conduct[seat].urges ? seat_bit(seat) : 0;
    }
    return !promise->heard_news && !seats_has(notes->shown_good, promise->called) &&
           2 * seats_count(notes_callers(notes, promise->called)) > seats_count(callers);
}

Excuse promise_excuse(const Promise *promise, const Notes *notes, int target) {
    if (seats_has(notes->shown_good, promise->called)) {
        return (Excuse){EXCUSE "proved", NO_SEAT};
    }
    if (seats_has(notes_confessed(notes), promise->called)) {
        return (Excuse){0};
    }
    if (seats_has(notes_confessed(notes), target)) {
        return (Excuse){EXCUSE "confessed", NO_SEAT};
    }
    bool obeys_called =
        promise->called == notes->view.sheriff && seats_has(promise->sheriff_calls, target);
    if (promise->condemned_by[target] == promise->called || obeys_called) {
        return (Excuse){EXCUSE "believed", NO_SEAT};
    }
    if (promise->condemned_by[target]) {
        return (Excuse){EXCUSE "condemned", promise->condemned_by[target]};
    }
    if (promise->condemned_by[notes->view.viewer] == target) {
        return (Excuse){EXCUSE "framed", NO_SEAT};
    }
    if (notes_rivals(notes, target) & (promise->claimed | seat_bit(notes->view.viewer))) {
        return (Excuse){promise->claimed ? EXCUSE "duel" : NULL, NO_SEAT};
    }
    if (promise->cleared_by && promise->cleared_by != target) {
        return (Excuse){EXCUSE "cleared", promise->cleared_by};
    }
    if (seats_has(promise->claimed, target)) {
        return (Excuse){EXCUSE "false_claim", NO_SEAT};
    }
    if (seats_has(promise->claimed, promise->called)) {
        return (Excuse){EXCUSE "claim", NO_SEAT};
    }
    if (!promise->heard_more || promise->turned) {
        return (Excuse){0};
    }
    if (seats_has(notes_rivals(notes, promise->called), target)) {
        return (Excuse){EXCUSE "side", NO_SEAT};
    }
    if (target == notes->conduct[notes->view.viewer].side ||
        seats_has(notes->conduct[target].reported_wolf, promise->called)) {
        return (Excuse){EXCUSE "heard", NO_SEAT};
    }
    if (seats_has(promise->sheriff_calls, target)) {
        return (Excuse){EXCUSE "sheriff", (uint8_t)notes->view.sheriff};
    }
    if (seats_count(notes_callers(notes, target)) >=
        seats_count(notes_callers(notes, promise->called))) {
        return (Excuse){EXCUSE "crowd", NO_SEAT};
    }
    bool is_news = promise->heard_news && seats_has(notes_marked(notes), target);
    return (Excuse){is_news ? EXCUSE "heard" : NULL, NO_SEAT};
}

static void hear_own(Promise *promise, const Talk *talk) {
    promise->turned |= reason_starts(talk, CONVERTED);
    if (talk->kind == TALK_URGE) {
        memset(promise->condemned_by, NO_SEAT, sizeof promise->condemned_by);
        promise->called = talk->target;
        promise->cleared_by = NO_SEAT;
        promise->heard_more = promise->heard_news = false;
        promise->claimed = promise->sheriff_calls = 0;
    } else if (talk->kind == TALK_REMARK && talk->target == promise->spared) {
        promise->excuse = (Excuse){0};
    }
}

static void hear_other(Promise *promise, const Notes *notes, const Talk *talk) {
    promise->heard_more = true;
    promise->heard_news |= talk->kind == TALK_REPORT || reason_starts(talk, CONFESSION) ||
                           talk->kind == TALK_SAVED ||
                           (talk->kind == TALK_CLAIM && talk->value != ROLE_VILLAGER);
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
    bool was_open = notes->view.step == STEP_VOTE || seats_has(notes->view.called, promise->called);
    if (was_open && promise->called && target && target != promise->called) {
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
        promise->turned = false;
    }
}
