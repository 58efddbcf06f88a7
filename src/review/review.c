#include "review/review.h"

#include "base/memory.h"
#include "bots/estimator.h"

typedef struct {
    Review *review;
    Estimator *estimator;
    const Event *speech; // the latest free one, until it is retold
    uint8_t claimed[SEAT_SLOTS];
    uint8_t reported[SEAT_SLOTS][SEAT_SLOTS];
} Reader;

// Claims and reports are retold when they are new, unless someone merely starts as a villager.
// Opinions are too many to retell, and are in the chances.
static bool is_news(Reader *reader, const Talk *talk) {
    if (talk->kind != TALK_CLAIM && talk->kind != TALK_REPORT) {
        return false;
    }
    uint8_t *before = talk->kind == TALK_CLAIM ? &reader->claimed[talk->seat]
                                               : &reader->reported[talk->seat][talk->target];
    bool is_plain =
        talk->kind == TALK_CLAIM && talk->value == role_plain(SIDE_GOOD) && *before == ROLE_NONE;
    bool changed = *before != talk->value && !is_plain;
    *before = talk->value;
    return changed;
}

static bool is_worth_retelling(Reader *reader, const Event *event) {
    Step step = reader->review->end.step;
    switch (event->kind) {
    case EVENT_TALK:
        return !reader->review->end.night && is_news(reader, &event->talk);
    case EVENT_BALLOTS:
        return step == STEP_VOTE || step == STEP_REVOTE;
    case EVENT_TIE:
        return step == STEP_VOTE;
    case EVENT_GROWL:
    case EVENT_TIE_BROKEN:
    case EVENT_ELECTED:
    case EVENT_BADGE:
    case EVENT_NIGHT_DEAD:
    case EVENT_EXILED:
    case EVENT_FLIPPED:
    case EVENT_SHOT:
    case EVENT_EXPLODED:
    case EVENT_DUEL:
    case EVENT_FOLLOWED:
    case EVENT_DEAD_SIDE:
    case EVENT_DEAD_ROLE:
    case EVENT_SIDE_SEEN:
    case EVENT_ROLE_SEEN:
        return true;
    default:
        return false;
    }
}

static void note_day(Reader *reader, ReviewDay *day, const Event *event) {
    Review *review = reader->review;
    if (event->kind == EVENT_STEP && event->value == STEP_VOTE) {
        review->vote_count++;
        day->voted = true;
        day->vote_event = review->story_length;
        day->alive = review->end.alive;
        estimator_chances(reader->estimator, day->wolf);
    } else if (event->kind == EVENT_EXILED || event->kind == EVENT_FLIPPED) {
        day->voted_out = event->seat;
    }
    if (event->kind == EVENT_TALK && event->talk.kind == TALK_SAY) {
        reader->speech = event;
    } else if (is_worth_retelling(reader, event)) {
        if (event->delivery.glosses && reader->speech) { // nobody is quoted but in their own words
            review->story[review->story_length++] = *reader->speech;
            reader->speech = NULL;
        }
        review->story[review->story_length++] = *event;
        day->end_event = review->story_length;
    }
}

static void read_event(Reader *reader, const Event *event) {
    Review *review = reader->review;
    view_hear(&review->end, event);
    estimator_hear(reader->estimator, event);
    if (event->kind == EVENT_NIGHT) {
        if (review->day_count == 0) {
            estimator_chances(reader->estimator, review->at_deal);
        }
        size_t here = review->story_length;
        review->days[review->day_count++] =
            (ReviewDay){.day = event->value, .first_event = here, .end_event = here};
    } else if (review->day_count > 0) {
        note_day(reader, &review->days[review->day_count - 1], event);
    }
}

Review *review_new(const Setup *setup, const char *const names[SEAT_SLOTS], const Log *log,
                   int viewer) {
    Review *review = memory_new(1, sizeof *review + log->count * sizeof(Event));
    view_start(&review->end, setup, viewer);
    for (int seat = 1; names && seat <= review->end.seat_count; seat++) {
        review->names[seat] = names[seat] && names[seat][0] ? names[seat] : NULL;
    }
    Reader reader = {.review = review, .estimator = estimator_new()};
    estimator_begin(reader.estimator, setup, viewer);
    size_t position = 0;
    for (const Event *event; (event = log_next(log, viewer, &position, log->count));) {
        read_event(&reader, event);
    }
    estimator_free(reader.estimator);
    return review;
}

int review_suspects(const Review *review, const ReviewDay *day, int seats[static MAX_SEATS]) {
    int count = 0;
    FOR_EACH_SEAT (seat, day->alive & ~seat_bit(review->end.viewer)) {
        int place = count++;
        for (; place > 0 && day->wolf[seats[place - 1]] < day->wolf[seat]; place--) {
            seats[place] = seats[place - 1];
        }
        seats[place] = seat;
    }
    return count;
}
