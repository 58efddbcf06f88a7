// All that speaks for or against each possible team of wolves, as terms of its log weight.
#pragma once

#include "bots/notes.h"

enum {
    MAX_QUOTAS = 12
};

// A term for each wolf by which a team falls short of, or exceeds, a range among some seats.
typedef struct {
    Seats among;
    int least;
    int most;
    float weight;
} Quota;

typedef struct {
    Seats wolves; // for certain
    Seats open;   // may or may not be; the rest are good for certain
    int size;     // of the team
    bool may_grow;
    float growth;                       // for a team that is one larger, if it may grow
    float lone[SEAT_SLOTS];             // if that seat is a wolf
    float pair[SEAT_SLOTS][SEAT_SLOTS]; // if both are; [a][b] and [b][a] both count
    int quota_count;
    Quota quotas[MAX_QUOTAS];
} Evidence;

// Linear in `weights`, which has a value for each Cue. The fitting tool relies on that.
void evidence_gather(Evidence *evidence, const Notes *notes, Sight sight, const float *weights);

// The half of gathering that follows from the rules. observer.h has the other.
void evidence_deduce(Evidence *evidence, const Notes *notes, Sight sight, const float *weights);

// The log weight of each way that two seats can stand.
typedef struct {
    float both_good;
    float second_wolf;
    float first_wolf;
    float both_wolves;
} Cases;

static inline void evidence_add_cases(Evidence *evidence, int first, int second, Cases cases) {
    evidence->lone[first] += cases.first_wolf - cases.both_good;
    evidence->lone[second] += cases.second_wolf - cases.both_good;
    evidence->pair[first][second] +=
        cases.both_wolves - cases.first_wolf - cases.second_wolf + cases.both_good;
}

static inline void evidence_add_each(Evidence *evidence, Seats seats, float weight) {
    FOR_EACH_SEAT (seat, seats) {
        evidence->lone[seat] += weight;
    }
}

// A quota that finds no room is dropped, and so is one too slight to repay its counting.
void evidence_add_quota(Evidence *evidence, Quota quota);

// What `seat` adds to the score of a team by joining it, quotas aside.
static inline float evidence_gain(const Evidence *evidence, Seats team, int seat) {
    float gain = evidence->lone[seat];
    FOR_EACH_SEAT (mate, team) {
        gain += evidence->pair[seat][mate] + evidence->pair[mate][seat];
    }
    return gain;
}

static inline float quota_score(Quota quota, Seats team) {
    int count = seats_count(team & quota.among);
    int short_by = quota.least - count;
    int over_by = count - quota.most;
    return quota.weight * (float)((short_by > 0 ? short_by : 0) + (over_by > 0 ? over_by : 0));
}
