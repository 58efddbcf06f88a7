#include "bots/belief/observer.h"

#include <math.h>

// Measured from chance, so that naming people says nothing of the speaker in itself.
static inline void tie(const Observer *observer, Cue cue, int seat, Seats targets, float each) {
    if (!targets) {
        return;
    }
    Evidence *evidence = observer->evidence;
    float as_good = observer->weights[cue] * each;
    float as_wolf = observer->weights[cue + 1] * each;
    float own = as_good * observer->wolf_share - as_wolf * observer->mate_share;
    FOR_EACH_SEAT (target, targets) {
        evidence->lone[seat] += own;
        evidence->lone[target] += as_good;
        evidence->pair[seat][target] += as_wolf - as_good;
    }
}

// One who names many says less about each.
static inline void tie_loosely(const Observer *observer, Cue cue, int seat, Seats targets) {
    if (targets) {
        float each = seats_several(targets) ? 1 / sqrtf((float)seats_count(targets)) : 1;
        tie(observer, cue, seat, targets, each * observer->voice);
    }
}

// Only one of the targets is meant.
static inline void tie_one(const Observer *observer, Cue cue, int seat, Seats targets) {
    if (targets) {
        float each = seats_several(targets) ? 1 / (float)seats_count(targets) : 1;
        tie(observer, cue, seat, targets, each * observer->voice);
    }
}

static void observe_loose_checks(const Observer *observer, int seat) {
    const Conduct *conduct = &observer->notes->conduct[seat];
    Seats accused = conduct->suspects & ~claimants_of(observer, (Role)conduct->claim);
    tie_one(observer, CUE_SEER_SUSPECTS, seat, accused);
    tie_one(observer, CUE_SEER_TRUSTS, seat, conduct->trusts);
    tie_one(observer, CUE_SEER_ONLY_TRUSTS, seat, accused ? 0 : conduct->trusts);
    tie_one(observer, CUE_SEER_URGES, seat, conduct->urges);
}

static void observe_views(const Observer *observer, int seat) {
    const Notes *notes = observer->notes;
    const Conduct *conduct = &notes->conduct[seat];
    Seats reported = conduct_reported(conduct);
    // To suspect a rival goes without saying, and the second to claim can say it sooner.
    Seats suspects = conduct->suspects & ~reported & ~notes_rivals(notes, seat);
    Seats trusts = conduct->trusts & ~reported;
    Seats urges = conduct->urges & ~reported;
    tie_loosely(observer, CUE_SUSPECTS, seat, suspects);
    tie_loosely(observer, CUE_TRUSTS, seat, trusts);
    tie_one(observer, CUE_URGES, seat, urges);
    tie_one(observer, CUE_URGED_WITH_ALL, seat, urges & (conduct->late_calls | notes->landslides));
    tie_loosely(observer, CUE_PILES_ON, seat, suspects & conduct->piled_on);
    tie_loosely(observer, CUE_SUSPECTED_ONCE, seat, suspects & ~conduct->judged_today);
    tie_loosely(observer, CUE_TRUSTED_ONCE, seat, trusts & ~conduct->judged_today);
    tie_loosely(observer, CUE_URGED_ONCE, seat, conduct->urged_before & ~urges & ~reported);
    tie_loosely(observer, CUE_SUSPECTS_DEAD, seat, suspects & ~notes->view.alive);
    tie_loosely(observer, CUE_TRUSTS_LEADER, seat,
                trusts & claimants_of(observer, notes->deck.leader));
    tie(observer, CUE_LEFT_LEADER, seat, conduct->left, observer->voice);
    tie(observer, CUE_MENTIONS, seat, (suspects | trusts) & notes->view.alive, observer->voice / 2);
    if (conduct->claim == notes->deck.seer && !reported) {
        observe_loose_checks(observer, seat);
    }
    mark(observer, CUE_SUSPECTS_MANY, seat, sqrtf((float)seats_count(suspects)));
    mark(observer, CUE_URGES_NOBODY, seat, seats_has(notes->spoke_today, seat) && !conduct->urges);
    mark(observer, CUE_LEADER_URGES_NOBODY, seat,
         seats_has(notes_leaders(notes), seat) && !conduct->urges && !reported);
    mark(observer, CUE_URGES_SEVERAL, seat, seats_several(conduct->urges));
    mark(observer, CUE_ACCUSES_VIEWER, seat, seats_has(suspects, observer->self));
}

static void observe_crowds(const Observer *observer, Seats speakers) {
    const Notes *notes = observer->notes;
    float accusers[SEAT_SLOTS] = {0};
    float defenders[SEAT_SLOTS] = {0};
    FOR_EACH_SEAT (seat, speakers & notes->spoke) {
        FOR_EACH_SEAT (target, notes->conduct[seat].suspects & ~notes_rivals(notes, seat)) {
            accusers[target]++;
        }
        FOR_EACH_SEAT (target, notes->conduct[seat].trusts) {
            defenders[target]++;
        }
    }
    FOR_EACH_SEAT (seat, speakers) {
        mark(observer, CUE_ACCUSERS, seat, sqrtf(accusers[seat]));
        mark(observer, CUE_DEFENDERS, seat, sqrtf(defenders[seat]));
    }
}

// The good tend to vote alike, so a bloc says the less about each member the more it outnumbers
// the pack.
static void observe_election(const Observer *observer, Seats speakers) {
    const Notes *notes = observer->notes;
    FOR_EACH_SEAT (candidate, notes->ran) {
        Seats bloc = 0;
        FOR_EACH_SEAT (seat, speakers & notes->stayed_out) {
            bloc |= seats_has(notes->conduct[seat].supported, candidate) ? seat_bit(seat) : 0;
        }
        FOR_EACH_SEAT (seat, bloc) {
            float share = (float)(notes->deck.wolves - 1) / (float)seats_count(bloc);
            tie(observer, CUE_ELECTS, seat, seat_bit(candidate), share < 1 ? share : 1);
        }
    }
    mark_each(observer, CUE_RAN, notes->ran & ~notes_leaders(notes));
    mark_each(observer, CUE_TORE_BADGE, notes->tore_badge);
    FOR_EACH_SEAT (seat, speakers & ~notes->view.alive) {
        const Conduct *conduct = &notes->conduct[seat];
        tie(observer, CUE_BEQUEATHS, seat, seat_or_nobody(conduct->heir), 1);
    }
}

static void observe_ballots(const Observer *observer, Seats speakers) {
    const Notes *notes = observer->notes;
    Seats alike[SEAT_SLOTS] = {0};
    FOR_EACH_SEAT (seat, speakers) {
        const Conduct *conduct = &notes->conduct[seat];
        Seats voted = conduct->voted;
        if (!voted) {
            continue;
        }
        tie(observer, CUE_VOTED, seat, voted, observer->voice);
        tie(observer, CUE_VOTED_OUT, seat, voted & conduct->voted_out, observer->voice);
        tie(observer, CUE_SPARED, seat, conduct->spared, observer->voice);
        tie(observer, CUE_VOTED_WITH_ALL, seat, voted & notes->landslides, observer->voice);
        tie(observer, CUE_VOTED_LEADER, seat, voted & notes_leaders(notes), observer->voice);
        mark(observer, CUE_VOTES_WITH_VIEWER, seat,
             (voted & notes->conduct[observer->self].voted) != 0);
        FOR_EACH_SEAT (other, alike[conduct->ballot]) {
            observer->evidence->pair[seat][other] += observer->weights[CUE_WOLVES_VOTE_ALIKE];
        }
        alike[conduct->ballot] |= seat_bit(seat);
    }
    mark_each(observer, CUE_BROKE_WORD, notes->broke_word);
}

// They give the table nothing to hold them to. Where many do, it is the table's way of playing.
static Seats find_evasive(const Notes *notes, Seats speakers) {
    Seats excused = notes->took_view | seat_or_nobody(notes->view.speaker) |
                    (notes->view.day == 1 ? notes->spoke : 0);
    Seats quiet = speakers & notes->had_floor & notes->view.alive & ~excused;
    return notes->wild | (seats_count(quiet) <= notes->deck.wolves ? quiet : 0);
}

void observe_stances(const Observer *observer, Seats speakers) {
    Seats evasive = find_evasive(observer->notes, speakers);
    observe_election(observer, speakers);
    observe_ballots(observer, speakers);
    FOR_EACH_SEAT (seat, speakers & observer->notes->spoke & ~evasive) {
        observe_views(observer, seat);
    }
    observe_crowds(observer, speakers & ~evasive);
    mark_each(observer, CUE_EVADES, evasive);
}
