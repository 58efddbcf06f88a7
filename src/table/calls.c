#include "table/calls.h"

bool call_goes_round(const Setup *setup, Step step) {
    Role called = step_role(step);
    if (!step_is_night(step) || called == ROLE_NONE || STEPS[step]->by_pack) {
        return false;
    }
    int holders = 0;
    FOR_EACH_ROLE (role) {
        holders += role == called || ROLES[role].passes_for == called ? setup->deck[role] : 0;
    }
    return holders > 1 ||
           (ROLES[called].extra_call == EXTRA_CALL_ROUND && step_verb(step) == VERB_COUNT);
}

static bool eyes_close(const Course *course) {
    Seating seating = course_seating(course);
    return (seating == SEATING_PHONES || seating == SEATING_CALLED) && course_living_people(course);
}

static bool is_on_one_screen(const Course *course) {
    return course->feed.hold == HOLD_CALL && course_seating(course) == SEATING_CALLED;
}

bool call_has_turns(const Course *course) {
    const View *view = &course->feed.view;
    return is_on_one_screen(course) && call_goes_round(&view->setup, view->step);
}

bool call_is_timed(const Course *course) {
    return course->feed.hold == HOLD_CALL && eyes_close(course) && !call_has_turns(course);
}

Role call_next_for_news(const Course *course) {
    const Feed *feed = &course->feed;
    if ((feed->hold != HOLD_DUSK && !feed->news_call) || feed->view.day == 1 ||
        !eyes_close(course) || !course->settings.pace.seconds[CLOCK_CALL]) {
        return ROLE_NONE;
    }
    for (Role role = feed->news_call + 1; role < ROLE_COUNT; role++) {
        if (feed->view.setup.deck[role] && ROLES[role].extra_call == EXTRA_CALL_FOR_NEWS) {
            return role;
        }
    }
    return ROLE_NONE;
}

Seats call_unread(const Course *course, const size_t shown[static SEAT_SLOTS]) {
    const Feed *feed = &course->feed;
    if (!is_on_one_screen(course) || feed->news_call || call_has_turns(course)) {
        return 0;
    }
    Seats unread = 0;
    for (size_t i = feed->step_start; i < feed->count; i++) {
        const FeedEntry *entry = &feed->entries[i];
        FOR_EACH_SEAT (seat, entry->audience & course_living_people(course)) {
            unread |= entry->item.secret && i >= shown[seat] ? seat_bit(seat) : 0;
        }
    }
    return unread;
}

// The news may be that the card has changed, so whoever has ever held it is called.
Seats call_news_readers(const Course *course) {
    const Feed *feed = &course->feed;
    Seats holders = 0;
    for (size_t i = 0; feed->news_call && is_on_one_screen(course) && i < feed->count; i++) {
        const Item *item = &feed->entries[i].item;
        bool is_card = item->event.kind == EVENT_CARD || item->event.kind == EVENT_NEW_ROLE;
        holders |= is_card && item->event.value == feed->news_call ? seat_bit(item->event.seat) : 0;
    }
    return holders & course_living_people(course);
}

Seats call_first_group(Step step, Seats seats) {
    bool together = !step_is_night(step) || STEPS[step]->by_pack;
    return together ? seats : seat_or_nobody(seats_first(seats));
}
