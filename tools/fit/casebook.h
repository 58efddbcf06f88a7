// The cases that the belief model learns from: what a good player had seen when he cast a
// first-round exile ballot, less his own `suspect`, `trust` and `urge` lines.
#pragma once

#include "bots/belief/cues.h"
#include "record/record.h"

// One team that he could not rule out.
typedef struct {
    Seats members;
    float fixed;           // its score with every weight at zero
    float cues[CUE_COUNT]; // what one unit of each weight adds
} Candidate;

typedef struct {
    int game;
    double importance; // the cases of a long game repeat each other
    Seats wolves;
    Seats others; // the living, but for the voter
    bool ballot_hit;
    size_t first; // its candidates
    size_t count;
} Case;

typedef struct {
    int games;
    Case *cases;
    size_t count;
    size_t capacity;
    Candidate *candidates;
    size_t candidate_count;
    size_t candidate_capacity;
} Casebook;

// Leaves out a ballot whose teams are too many to list.
void casebook_add_game(Casebook *book, const Record *record);
void casebook_free(Casebook *book);
