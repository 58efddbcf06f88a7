// One game's post-mortem: who looked like a wolf as each exile vote opened, and what came of it.
// It is made from one viewer's events alone, so it can hold nothing that the viewer did not know.
#pragma once

#include "view/view.h"

// A day, with the night before it.
typedef struct {
    int day;
    size_t first_event; // in the review's story
    size_t vote_event;  // where the exile vote opened
    size_t end_event;
    int voted_out; // exiled or flipped, else NO_SEAT
    bool voted;    // an exile vote opened; the rest is as it stood then
    Seats alive;
    double wolf[SEAT_SLOTS];
} ReviewDay;

typedef struct {
    long number;                   // among games that are reviewed together, from 1; else 0
    const char *names[SEAT_SLOTS]; // borrowed; NULL where there is none
    View end;                      // after the last event; once the game is over it has every role
    double at_deal[SEAT_SLOTS];    // the chances on the first night
    int vote_count;
    int day_count;
    ReviewDay days[MAX_DAYS];
    size_t story_length;
    Event story[]; // the events worth retelling: claims, reports, checks, ballots and deaths
} Review;

// `viewer` is a seat of the game or VIEWER_PUBLIC. `names` and any name may be NULL.
// It borrows from `names` and `log`. Release it with free.
Review *review_new(const Setup *setup, const char *const names[SEAT_SLOTS], const Log *log,
                   int viewer);

// The living seats other than the viewer, the likeliest wolf first. Returns how many.
int review_suspects(const Review *review, const ReviewDay *day, int seats[static MAX_SEATS]);
