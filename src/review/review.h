// One game's post-mortem: each night and day, every ballot, and who looked like a wolf. Without an
// analysis it is made from one viewer's events alone, so it holds nothing that he did not know.
#pragma once

#include "review/analysis.h"
#include "text/date.h"
#include "view/view.h"

// A day, with the night before it.
typedef struct {
    int day;
    size_t first_event; // in the review's story
    size_t dawn_event;
    size_t vote_event; // where the exile vote opened
    size_t end_event;
    bool has_dawned;
    Seats survivors;           // at its end
    int left[CLASS_COUNT];     // of those; known only with an analysis
    uint8_t backs[SEAT_SLOTS]; // which of those who report checks each seat stood with
    int voted_out;             // exiled or flipped, else NO_SEAT
    bool voted;                // an exile vote opened; the rest is as it stood then
    Seats alive;
    double wolf[SEAT_SLOTS];
} ReviewDay;

// One round of counted ballots.
typedef struct {
    int day;
    Step step;
    Seats voters;
    uint8_t ballot[SEAT_SLOTS];
} ReviewVote;

typedef struct {
    Event event;
    bool is_aside; // talk that is neither a new claim or check, nor the speech that made one
} Retold;

// All of it is borrowed.
typedef struct {
    Setup setup;
    const char *const *names; // it or any name may be NULL
    const Log *log;
    const Analysis *analysis; // of a finished game, or NULL
    Date date;
    const char *title; // may be NULL
} ReviewSource;

typedef struct {
    long number;                   // among games that are reviewed together, from 1; else 0
    const char *names[SEAT_SLOTS]; // NULL where there is none
    Date date;
    const char *title;
    const Log *log;
    const Analysis *analysis;
    View end;                   // after the last event; once the game is over it has every role
    bool tells_all;             // the story is the judge's, as it is for a finished game's public
    bool is_spoken;             // some claim or view is on record
    double at_deal[SEAT_SLOTS]; // the chances on the first night
    int vote_count;             // of the days that had an exile vote
    int day_count;
    ReviewDay days[MAX_DAYS];
    ReviewVote *rounds;
    size_t round_count;
    Retold *story;
    size_t story_length;
} Review;

// `viewer` is a seat of the game or VIEWER_PUBLIC.
Review *review_new(const ReviewSource *source, int viewer);
void review_free(Review *review);

// The living seats other than the viewer, the likeliest wolf first. Returns how many.
int review_suspects(const Review *review, const ReviewDay *day, int seats[static MAX_SEATS]);

// Those who stood with the claimant that day.
Seats review_backers(const ReviewDay *day, int claimant);

// The seat's exile ballots that named somebody, and in `*at_wolves` those that named a wolf.
int review_ballots_cast(const Review *review, int seat, int *at_wolves);
