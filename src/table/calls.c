#include "table/calls.h"

bool call_is_shared(const Setup *setup, Step step) {
    Role called = step_role(step);
    int holders = 0;
    FOR_EACH_ROLE (role) {
        bool may_hold = role == called || ROLES[role].passes_for == called ||
                        (STEPS[step]->lent && role_has(role, TRAIT_LEARNS));
        holders += may_hold ? setup->deck[role] : 0;
    }
    return holders > 1;
}

bool call_goes_round(const Setup *setup, Step step) {
    Role called = step_role(step);
    if (!step_is_night(step) || called == ROLE_NONE || STEPS[step]->by_pack) {
        return false;
    }
    return call_is_shared(setup, step) ||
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

// Hints rest on the night's deaths, and those on every card.
static Role next_to_learn(const Course *course) {
    const Feed *feed = &course->feed;
    const Event *next = feed_waiting(feed, &course->log);
    bool is_time = feed->hold == HOLD_CALL && STEPS[feed->view.step]->shows != SHOWS_HINT &&
                   (next->kind != EVENT_STEP || STEPS[next->value]->shows == SHOWS_HINT);
    return is_time ? holders_next_silent(&course->match.game, feed->news_call) : ROLE_NONE;
}

bool call_must_show(const Event *event, Role news_call) {
    switch (event->kind) {
    case EVENT_MOVE:
    case EVENT_TALK:
    case EVENT_KNIFE:
    case EVENT_DOOMED:
        return false;
    case EVENT_PACKMATE:
    case EVENT_NEW_ROLE:
        return news_call != ROLE_NONE;
    default:
        return true;
    }
}

bool call_waits_for_judge(const Course *course) {
    const Feed *feed = &course->feed;
    bool holds = feed->hold == HOLD_CALL || feed->hold == HOLD_OUTCOME ||
                 feed->hold == HOLD_PAUSE ||
                 (feed->hold == HOLD_SHOT && course_shot_suspects(course));
    if (!course_is_noted(course) || !holds || seats_has(course->turns_done, NO_SEAT)) {
        return false;
    }
    bool shows = false;
    for (size_t i = feed->step_start; feed->hold == HOLD_CALL && i < feed->count; i++) {
        const Item *item = &feed->entries[i].item;
        shows &= item->event.kind != EVENT_MOVE; // the question showed it
        shows |= item->secret && call_must_show(&item->event, feed->news_call);
    }
    return shows || !course->mark_count ||
           course->marks[course->mark_count - 1].moment != feed->moments;
}

bool call_is_left_to_judge(const Course *course) {
    return call_waits_for_judge(course) && feed_waiting(&course->feed, &course->log) &&
           !course->feed.cards_wanted.count;
}

Role call_next_for_news(const Course *course) {
    const Feed *feed = &course->feed;
    bool noted = course_is_noted(course);
    if (feed->view.day == 1) {
        return noted ? next_to_learn(course) : ROLE_NONE;
    }
    if ((feed->hold != HOLD_DUSK && !feed->news_call) ||
        !(noted || (eyes_close(course) && course->settings.pace.seconds[CLOCK_CALL]))) {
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
