// Evidence from how people behave. Each of the cues in cues.h is counted in one place, with these.
#pragma once

#include "bots/belief/cues.h"
#include "bots/belief/evidence.h"

typedef struct {
    Evidence *evidence;
    const Notes *notes;
    const float *weights;
    Sight sight;
    int self;         // the viewer, whose own views are no evidence to him, or NO_SEAT
    Role own_role;    // what he knows or pretends that he is
    float wolf_share; // of the others, as a good player counts them
    float mate_share; // and as a wolf does
    float voice;      // a larger table mostly repeats itself, so each view counts for less
} Observer;

static inline void mark(const Observer *observer, Cue cue, int seat, float amount) {
    observer->evidence->lone[seat] += observer->weights[cue] * amount;
}

static inline void mark_each(const Observer *observer, Cue cue, Seats seats) {
    evidence_add_each(observer->evidence, seats, observer->weights[cue]);
}

static inline Seats claimants_of(const Observer *observer, Role role) {
    Seats self = seat_or_nobody(observer->self);
    return (observer->notes->claimants[role] & ~self) | (role == observer->own_role ? self : 0);
}

// What each says that he is, and who died by night: stories.c.
void observe_stories(const Observer *observer, Seats speakers);

// Views, calls and ballots: stances.c.
void observe_stances(const Observer *observer, Seats speakers);
