#include "view/delivery.h"

#include "rules/step.h"

#include <string.h>

enum {
    REMEMBERED = 255 // events; a day of endless talk must not take ever longer
};

static int subject_of(const Talk *talk) {
    return talk->target == talk->seat ? NO_SEAT : talk->target;
}

static bool says_the_same(const Talk *a, const Talk *b) {
    return a->kind == b->kind && a->value == b->value && subject_of(a) == subject_of(b) &&
           memcmp(a->reason_seats, b->reason_seats, sizeof a->reason_seats) == 0 &&
           strcmp(a->text ? a->text : "", b->text ? b->text : "") == 0;
}

static void follow(Delivery *delivery, const Talk *talk, const Event *before) {
    if (before->kind == EVENT_TALK && before->talk.seat == talk->seat) {
        delivery->glosses = before->talk.kind == TALK_SAY || before->delivery.glosses;
        delivery->goes_on = before->talk.kind != TALK_SAY;
        delivery->same_kind = before->talk.kind == talk->kind;
    }
}

static void compare(Delivery *delivery, const Talk *talk, const Event *event) {
    const Talk *earlier = &event->talk;
    delivery->replies |= earlier->seat != talk->seat;
    if (says_the_same(talk, earlier)) {
        delivery->origin = earlier->seat;
        delivery->repeats++;
        if (manner_of(earlier->seat) == manner_of(talk->seat)) {
            delivery->manner_repeats++;
        }
        if (!delivery->step || delivery->step == event->delivery.step) {
            delivery->step_repeats++;
        }
        delivery->own_repeat |= earlier->seat == talk->seat;
    }
}

Delivery delivery_after(const LogEntry *entries, size_t count, const Talk *talk, Seats audience) {
    if (talk->kind == TALK_SAY) {
        return (Delivery){0};
    }
    Delivery delivery = {.origin = talk->seat};
    for (int seen = 0; count > 0 && seen < REMEMBERED && !delivery.day; count--) {
        const Event *event = &entries[count - 1].event;
        if ((entries[count - 1].audience & audience) != audience) {
            continue;
        }
        if (seen++ == 0) {
            follow(&delivery, talk, event);
        }
        if (event->kind == EVENT_TALK) {
            compare(&delivery, talk, event);
        } else if (event->kind == EVENT_FLOOR && event->value == STEP_LAST_WORDS &&
                   !delivery.step) {
            // A record may leave out each `done`, and go straight on with the living.
            delivery.step = event->seat == talk->seat ? STEP_LAST_WORDS : STEP_DISCUSSION;
        } else if (event->kind == EVENT_STEP && !delivery.step) {
            delivery.step = event->value;
        } else if (event->kind == EVENT_DAY || event->kind == EVENT_NIGHT) {
            delivery.day = event->value;
        }
    }
    return delivery.glosses ? (Delivery){.goes_on = delivery.goes_on, .glosses = true} : delivery;
}
