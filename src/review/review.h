// One game's post-mortem: who looked like a wolf as each exile vote opened, and what came of it.
// It is made from one viewer's events alone, so it can hold nothing that the viewer did not know.
#pragma once

#include "view/view.h"

typedef struct {
    Seats voters;
    int target; // NO_SEAT for those who abstained
    int half_votes;
} ReviewBallots;

// One round of voting, most votes first and abstentions last.
typedef struct {
    int count;
    ReviewBallots ballots[SEAT_SLOTS];
} ReviewRound;

typedef struct {
    int day;
    Seats night_dead;
    Seats day_dead; // by anything but exile
    int exiled;     // or NO_SEAT
    int flipped;    // the idiot who was voted out and stayed, or NO_SEAT
    bool voted;     // an exile vote opened; the rest is as it stood then
    Seats alive;
    int sheriff;
    uint8_t claim[SEAT_SLOTS]; // the Role that each seat last claimed
    double wolf[SEAT_SLOTS];
    ReviewRound vote;
    ReviewRound revote;
} ReviewDay;

typedef struct {
    long number;                   // among the games that are reviewed together, from 1
    const char *names[SEAT_SLOTS]; // borrowed; NULL where there is none
    View end;                      // after the last event; once the game is over it has every role
    int day_count;
    ReviewDay days[MAX_DAYS];
} Review;

// `viewer` is a seat of the game or VIEWER_PUBLIC. `names` and any name may be NULL.
// Release it with free.
Review *review_new(const Setup *setup, const char *const names[SEAT_SLOTS], const Log *log,
                   int viewer);

// The living seats other than the viewer, the likeliest wolf first. Returns how many.
int review_suspects(const Review *review, const ReviewDay *day, int seats[static MAX_SEATS]);
