#include "review/review.h"

#include "base/memory.h"
#include "bots/estimator.h"

#include <stdlib.h>

typedef struct {
    Review *review;
    Estimator *estimator;
    size_t round_capacity;
    Retold *speech; // the latest free one
    uint8_t role[SEAT_SLOTS];
    uint8_t claimed[SEAT_SLOTS];
    uint8_t reported[SEAT_SLOTS][SEAT_SLOTS];
    Seats reporters;  // of checks, who have not since claimed another card
    bool is_counting; // the last event was a line of ballots
} Reader;

// Claims and reports are news once, unless someone merely starts as a villager.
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

static bool is_ballot_step(Step step) {
    return STEPS[step]->sealed && !step_is_night(step) && verb_seat_count(step_verb(step)) > 0;
}

// The narrator leaves out whatever else is noise.
static bool is_worth_retelling(const Event *event) {
    switch (event->kind) {
    case EVENT_STEP:
        return is_ballot_step((Step)event->value);
    case EVENT_NIGHT:
    case EVENT_DAY:
    case EVENT_CARD:
    case EVENT_FINAL_ROLE:
        return false;
    default:
        return true;
    }
}

static void retell(Reader *reader, ReviewDay *day, const Event *event) {
    Review *review = reader->review;
    Retold *retold = &review->story[review->story_length++];
    *retold = (Retold){*event, event->kind == EVENT_TALK};
    day->end_event = review->story_length;
    day->dawn_event = day->has_dawned ? day->dawn_event : day->end_event;
    if (event->kind == EVENT_TALK && event->talk.kind == TALK_SAY) {
        reader->speech = retold;
    } else if (event->kind == EVENT_TALK && day->has_dawned && is_news(reader, &event->talk)) {
        retold->is_aside = false;
        if (event->delivery.glosses && reader->speech) { // nobody is quoted but in their own words
            reader->speech->is_aside = false;
        }
    }
}

static bool makes_checks(Role role) {
    FOR_EACH_NIGHT_STEP (step) {
        if (step_role(step) == role && STEPS[step]->shows == SHOWS_ANSWER) {
            return !role_is_wolf(role);
        }
    }
    return false;
}

// A player stands with a claimant by saying so, by trusting him or by voting him the badge.
static void note_stand(Reader *reader, ReviewDay *day, const Event *event) {
    const Talk *talk = &event->talk;
    Seats backers = 0;
    int claimant = event->kind == EVENT_TALK ? talk->target : event->target;
    if (event->kind == EVENT_BALLOTS && STEPS[reader->review->end.step]->election) {
        backers = event->seats;
    } else if (event->kind != EVENT_TALK) {
        return;
    } else if (talk->kind == TALK_SIDE || talk->kind == TALK_TRUST) {
        backers = seat_bit(talk->seat);
    } else if (talk->kind == TALK_REPORT ||
               (talk->kind == TALK_CLAIM && makes_checks((Role)talk->value))) {
        reader->reporters |= seat_bit(talk->seat);
    } else if (talk->kind == TALK_CLAIM && reader->claimed[talk->seat] &&
               reader->claimed[talk->seat] != talk->value) {
        reader->reporters &= ~seat_bit(talk->seat);
    }
    FOR_EACH_SEAT (seat,
                   seats_has(reader->reporters, claimant) ? backers & ~reader->reporters : 0) {
        day->backs[seat] = (uint8_t)claimant;
    }
}

static void note_ballots(Reader *reader, const Event *ballots) {
    Review *review = reader->review;
    if (!reader->is_counting) {
        review->rounds = memory_grow(review->rounds, &reader->round_capacity,
                                     review->round_count + 1, sizeof(ReviewVote));
        review->rounds[review->round_count++] =
            (ReviewVote){.day = review->end.day, .step = review->end.step};
    }
    ReviewVote *round = &review->rounds[review->round_count - 1];
    round->voters |= ballots->seats;
    FOR_EACH_SEAT (seat, ballots->seats) {
        round->ballot[seat] = ballots->target;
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
    } else if (event->kind == EVENT_BALLOTS) {
        note_ballots(reader, event);
    }
    reader->is_counting = event->kind == EVENT_BALLOTS;
    day->has_dawned |= event->kind == EVENT_DAY;
    if (day->has_dawned) {
        review->is_spoken |= event->kind == EVENT_TALK && event->talk.kind != TALK_SAY;
        note_stand(reader, day, event);
    }
    day->survivors = review->end.alive;
}

static void count_sides(Reader *reader, ReviewDay *day) {
    for (RoleClass each = 0; each < CLASS_COUNT; each++) {
        day->left[each] = 0;
    }
    FOR_EACH_SEAT (seat, day->survivors) {
        day->left[ROLES[reader->role[seat]].role_class]++;
    }
}

static void read_entry(Reader *reader, const LogEntry *entry) {
    Review *review = reader->review;
    const Event *event = &entry->event;
    bool is_heard = viewer_hears(review->end.viewer, entry->audience);
    if (is_heard) {
        view_hear(&review->end, event);
        estimator_hear(reader->estimator, event);
    }
    if (event->kind == EVENT_NIGHT) {
        if (review->day_count == 0) {
            estimator_chances(reader->estimator, review->at_deal);
        }
        size_t here = review->story_length;
        review->days[review->day_count++] = (ReviewDay){
            .day = event->value, .first_event = here, .dawn_event = here, .end_event = here};
    }
    if (review->day_count == 0) {
        return;
    }
    ReviewDay *day = &review->days[review->day_count - 1];
    if (is_heard) {
        note_day(reader, day, event);
    }
    if ((is_heard || review->tells_all) && is_worth_retelling(event)) {
        retell(reader, day, event);
    }
    if (review->analysis) {
        reader->role[event->seat] =
            event->kind == EVENT_NEW_ROLE ? event->value : reader->role[event->seat];
        count_sides(reader, day);
    }
}

Review *review_new(const ReviewSource *source, int viewer) {
    const Log *log = source->log;
    Review *review = memory_new(1, sizeof *review);
    review->story = memory_new(log->count + 1, sizeof(Retold));
    review->date = source->date;
    review->title = source->title ? source->title : "";
    review->log = log;
    review->analysis = source->analysis;
    review->tells_all = source->analysis && viewer == VIEWER_PUBLIC;
    view_start(&review->end, &source->setup, viewer);
    Reader reader = {.review = review, .estimator = estimator_new()};
    for (int seat = 1; seat <= review->end.seat_count; seat++) {
        const char *name = source->names ? source->names[seat] : NULL;
        review->names[seat] = name && *name ? name : NULL;
        reader.role[seat] = source->analysis ? source->analysis->deal.role[seat] : ROLE_NONE;
    }
    estimator_begin(reader.estimator, &source->setup, viewer);
    for (size_t i = 0; i < log->count; i++) {
        read_entry(&reader, &log->entries[i]);
    }
    estimator_free(reader.estimator);
    return review;
}

void review_free(Review *review) {
    free(review->rounds);
    free(review->story);
    free(review);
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

Seats review_backers(const ReviewDay *day, int claimant) {
    Seats backers = 0;
    for (int seat = 1; seat <= MAX_SEATS; seat++) {
        backers |= day->backs[seat] == claimant ? seat_bit(seat) : 0;
    }
    return backers;
}

int review_ballots_cast(const Review *review, int seat, int *at_wolves) {
    int cast = *at_wolves = 0;
    for (size_t i = 0; i < review->round_count; i++) {
        int target = review->rounds[i].ballot[seat];
        if (target != NO_SEAT && !STEPS[review->rounds[i].step]->election) {
            cast++;
            *at_wolves += review->end.side[target] == SIDE_WOLF;
        }
    }
    return cast;
}
