// The search for what can be said for or against one player. A ground always leads back to
// something that the table can check: a claim, a report, a death, a ballot or a shown card.
#pragma once

#include "bots/play/mind.h"
#include "bots/play/reputation.h"

enum {
    SHORTLIST = 3 // it gives one of its best few reasons, so that the table hears several
};

typedef struct {
    const char *key;
    int seat; // {a}
} Reason;

typedef struct {
    const Notes *notes;
    const Conduct *own;
    const Conduct *his;
    const Conduct *guide; // blank if it has none
    Seats self;
    int target;
    Reputation reputation; // the target's
    // The speaker's reading of the others, the target aside.
    Seats trusted;   // and somebody's claim, check or save bears that out
    Seats suspected; // and a check, a rival claim or a lie bears that out
    Seats doubted;   // on whatever grounds
    Seats credible;  // more likely good than not, and it has not said otherwise
    Seats ally;      // its guide if he has called for the target, or else who made the case today
    bool is_led;     // the ally is its guide
    bool is_unexplained; // or spoke in his own words
    bool is_most_doubted;
    bool calls;        // for votes
    bool turns;        // has changed sides, which needs something that has happened since
    bool repeats;      // what others have said, for which no mere impression is good enough
    uint64_t stale;    // reasons that have been given today
    bool is_preempted; // one of those is true for it too
    int count;
    Reason found[SHORTLIST];
} Search;

static inline void add_reason(Search *search, const char *key, int seat) {
    if (search->stale & echo_bit(key)) {
        search->is_preempted = true;
    } else if (search->count < SHORTLIST) {
        search->found[search->count++] = (Reason){key, seat};
    }
}

static inline void offer(Search *search, const char *key, bool holds) {
    if (holds) {
        add_reason(search, key, NO_SEAT);
    }
}

// A reason that names one of `seats`, if there is any.
static inline void offer_with(Search *search, const char *key, Seats seats) {
    if (seats) {
        add_reason(search, key, seats_last(seats));
    }
}

// Grounds that settle it for the speaker. He gives the first, and no other.
void grounds_of_proof(Search *search);

void grounds_against(Search *search);

// What is left to say for a call that has no grounds.
void grounds_of_last_resort(Search *search);

void grounds_for(Search *search);
