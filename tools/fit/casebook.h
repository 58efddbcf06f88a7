// The cases that the belief model learns from: what a good player had seen when he cast a
// first-round ballot, less his own `suspect`, `trust` and `urge` lines.
#pragma once

#include "bots/belief/cues.h"
#include "bots/belief/evidence.h"
#include "record/record.h"

enum {
    FIXED = CUE_COUNT // stands for the cue of a term that the rules give, and has a weight of 1
};

// What one unit of a cue's weight adds to a team that holds both seats, which may be the same.
typedef struct {
    uint8_t cue;
    uint8_t first;
    uint8_t second;
    float amount;
} Term;

typedef struct {
    int cue;
    Quota quota; // for one unit of its weight
} QuotaTerm;

typedef struct {
    int game;
    double importance; // the cases of a long game repeat each other
    Seats wolves;
    Seats others; // the living, but for the voter
    bool is_exile;
    bool ballot_hit;
    // As in Evidence.
    Seats known;
    Seats open;
    int size;
    int quota_count;
    QuotaTerm quotas[MAX_QUOTAS];
    size_t first_term;
    size_t term_count;
} Case;

typedef struct {
    int games;
    Case *cases;
    size_t count;
    size_t capacity;
    Term *terms;
    size_t term_count;
    size_t term_capacity;
} Casebook;

// Leaves out a ballot whose teams are too many to list, or of no certain size.
void casebook_add_game(Casebook *book, const Record *record);
void casebook_free(Casebook *book);

// What the bots would gather for the case with these weights.
void casebook_evidence(const Casebook *book, const Case *item, const double *weights,
                       Evidence *evidence);
