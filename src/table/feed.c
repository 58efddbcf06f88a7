#include "table/feed.h"

#include "base/memory.h"

#include <stdlib.h>

void feed_start(Feed *feed, const Setup *setup, const Pace *pace) {
    *feed = (Feed){
        .free_discussion = pace->free_discussion,
        .holds_outcomes = pace->holds_outcomes,
        .hold = HOLD_CARDS,
    };
    view_start(&feed->view, setup, VIEWER_PUBLIC);
}

void feed_free(Feed *feed) {
    free(feed->entries);
    *feed = (Feed){0};
}

static void add(Feed *feed, Item item, Seats audience) {
    feed->entries = memory_grow(feed->entries, &feed->capacity, feed->count + 1, sizeof(FeedEntry));
    feed->entries[feed->count++] = (FeedEntry){item, audience};
    for (int viewer = 0; viewer <= VIEWER_JUDGE; viewer++) {
        feed->heard[viewer] += viewer_hears(viewer, audience);
    }
}

void feed_add_notice(Feed *feed, NoticeKind notice, int seat) {
    add(feed, (Item){.notice = notice, .seat = seat}, EVERYONE);
}

void feed_call_for_news(Feed *feed, Role role) {
    add(feed, (Item){.notice = NOTICE_NEWS_CALL, .role = role}, EVERYONE);
    feed->hold = HOLD_CALL;
    feed->news_call = role;
    feed->cards_wanted = holders_question(&feed->unplaced, STEP_NIGHTFALL, role);
    feed->step_start = feed->view.day == 1 ? feed->count - 1 : feed->step_start;
    feed->calls++;
    feed->moments++;
}

static bool orders_discussion(const Feed *feed, const Event *event) {
    switch (event->kind) {
    case EVENT_STEP:
        return event->value == STEP_ORDER;
    case EVENT_DIRECTION:
        return event->seat != LOT;
    case EVENT_FIRST_SEAT:
        return true;
    case EVENT_FLOOR:
        return event->value == STEP_DISCUSSION;
    case EVENT_MOVE:
        return event->move.verb == VERB_ORDER ||
               (event->move.verb == VERB_DONE && feed->view.step == STEP_DISCUSSION);
    default:
        return false;
    }
}

static Hold hold_after(const Event *event) {
    if (event->kind == EVENT_NIGHT) {
        return HOLD_DUSK;
    }
    if (event->kind == EVENT_STEP && step_is_night(event->value)) {
        return HOLD_CALL;
    }
    if (event->kind == EVENT_STEP && STEPS[event->value]->pause) {
        return HOLD_PAUSE;
    }
    return event->kind == EVENT_STEP && event->value == STEP_SHOT ? HOLD_SHOT : HOLD_NONE;
}

static bool is_outcome(const Event *event) {
    switch (event->kind) {
    case EVENT_GROWL:
    case EVENT_BALLOTS:
    case EVENT_TIE:
    case EVENT_TIE_BROKEN:
    case EVENT_ELECTED:
    case EVENT_SUSPENDED:
    case EVENT_BADGE:
    case EVENT_NIGHT_DEAD:
    case EVENT_SILENCED:
    case EVENT_BANNED:
    case EVENT_MARKED:
    case EVENT_REWOUND:
    case EVENT_ACCUSED:
    case EVENT_REPRIEVED:
    case EVENT_CLOAK_HELD:
    case EVENT_SEALED:
    case EVENT_BADGE_LOST:
    case EVENT_CONCEDED:
    case EVENT_VOTE_CONTROL:
    case EVENT_EXILED:
    case EVENT_FLIPPED:
    case EVENT_SHOT:
    case EVENT_EXPLODED:
    case EVENT_DUEL:
    case EVENT_FOLLOWED:
    case EVENT_DEAD_SIDE:
    case EVENT_DEAD_ROLE:
        return true;
    default:
        return false;
    }
}

static bool begins_moment(const Event *event) {
    return event->kind == EVENT_STEP || event->kind == EVENT_FLOOR || event->kind == EVENT_NIGHT;
}

// Whether it would push a result off the screen.
static bool changes_subject(const Event *event) {
    return begins_moment(event) || event->kind == EVENT_NIGHT_DEAD ||
           event->kind == EVENT_GAME_OVER;
}

static uint32_t number_outcome(Feed *feed, const Event *event) {
    if (event->kind == EVENT_MOVE && event->move.seat != LOT) {
        feed->outcome_told = false; // it was on show while this move was awaited
    }
    bool is_ruling = event->kind == EVENT_DECLARED || event->kind == EVENT_REMOVED;
    if (!is_ruling && !(feed->holds_outcomes && is_outcome(event))) {
        return 0;
    }
    feed->is_ruling = is_ruling || (feed->is_ruling && feed->outcome_told);
    feed->outcomes += !feed->outcome_told;
    feed->outcome_told = true;
    return feed->outcomes;
}

static void release(Feed *feed, const Event *event, Seats audience) {
    uint32_t outcome = number_outcome(feed, event);
    if (feed->free_discussion && orders_discussion(feed, event)) {
        return;
    }
    add(feed, (Item){.event = *event, .secret = audience != EVERYONE, .outcome = outcome},
        audience);
    if (audience == EVERYONE) {
        view_hear(&feed->view, event);
        feed->hold = hold_after(event);
        feed->news_call = ROLE_NONE;
        if (event->kind == EVENT_STEP || event->kind == EVENT_NIGHT || event->kind == EVENT_DAY) {
            feed->step_start = feed->count - 1;
        }
        if (feed->hold == HOLD_CALL && feed->unplaced.seats) {
            feed->cards_wanted = holders_question(&feed->unplaced, feed->view.step, ROLE_NONE);
        }
        if ((event->kind == EVENT_STEP || event->kind == EVENT_FLOOR) &&
            !STEPS[event->value]->in_chain) {
            feed->unsettled = feed->view.alive;
        }
        feed->calls += event->kind == EVENT_STEP;
        feed->moments += begins_moment(event);
    }
}

// Whether a secret may be untrue, for cards that the judge has yet to learn.
static bool rests_on_guess(Feed *feed, const Event *event, const Game *game) {
    bool is_answer = event->kind == EVENT_ROLE_SEEN || event->kind == EVENT_SIDE_SEEN;
    if (is_answer && !feed->cards_wanted.count) {
        Seats reached = game->night.landed[step_verb(feed->view.step)];
        feed->cards_wanted =
            holders_question_about(&feed->unplaced, event->kind, seats_first(reached));
    }
    return feed->cards_wanted.count || event->kind == EVENT_DOOMED ||
           (event_gives_card(event) && seats_has(feed->unplaced.seats, event->seat));
}

void feed_follow(Feed *feed, const Log *log, const Game *game) {
    for (; feed->released < log->count && feed->hold != HOLD_DUSK; feed->released++) {
        const LogEntry *entry = &log->entries[feed->released];
        bool is_public = entry->audience == EVERYONE;
        if (feed->holds_ending && feed->hold == HOLD_NONE && entry->event.kind == EVENT_GAME_OVER) {
            feed->holds_ending = false;
            feed->outcome_told = true;
        }
        if (feed->outcome_told && changes_subject(&entry->event)) {
            feed->outcome_told = false;
            feed->hold = HOLD_OUTCOME;
            feed->moments++;
        }
        if (feed->hold != HOLD_NONE && is_public) {
            return;
        }
        if (is_public || !feed->unplaced.seats || !rests_on_guess(feed, &entry->event, game)) {
            release(feed, &entry->event, entry->audience);
        }
    }
}

const Event *feed_waiting(const Feed *feed, const Log *log) {
    size_t position = feed->released;
    return log_next(log, VIEWER_PUBLIC, &position, log->count);
}
