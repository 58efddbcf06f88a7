// Evidence from how people behave: each of the cues in cues.h is counted here, and only here.
#include "bots/belief/cues.h"
#include "bots/belief/evidence.h"

#include <math.h>

enum {
    FITTED_SEATS = 9, // the usual table of the fitted games
    FITTED_VILLAGERS = 3,
};

static const float KEEPS_QUIET = 0.3F; // a holder who could have objected, in seats' worth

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

static void mark(const Observer *observer, Cue cue, int seat, float amount) {
    observer->evidence->lone[seat] += observer->weights[cue] * amount;
}

// Measured from chance, so that naming people says nothing of the speaker in itself.
static inline void tie(const Observer *observer, Cue cue, int seat, Seats targets, float each) {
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

static inline bool counts(const Observer *observer, Cue cue) {
    return observer->weights[cue] != 0 || observer->weights[cue + 1] != 0;
}

// One who names many says less about each.
static inline void tie_loosely(const Observer *observer, Cue cue, int seat, Seats targets) {
    if (targets && counts(observer, cue)) {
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

static Seats claimants_of(const Observer *observer, Role role) {
    Seats self = seat_or_nobody(observer->self);
    return (observer->notes->claimants[role] & ~self) | (role == observer->own_role ? self : 0);
}

static void observe_rivalry(const Observer *observer, int seat, Role claim) {
    const float *weights = observer->weights;
    bool leads = claim == observer->notes->deck.leader;
    Seats rivals = claimants_of(observer, claim) & ~seat_bit(seat);
    mark(observer, leads ? CUE_CLAIMS_LEADER : CUE_CLAIMS_GOD, seat, 1);
    mark(observer, CUE_CLAIMS_SHIELD, seat, LORE[claim].shields);
    if (rivals && seats_has(observer->notes->claimed_first, seat)) {
        mark(observer, leads ? CUE_FIRST_LEADER : CUE_FIRST_GOD, seat, 1);
    }
    Cases cases = {
        .both_good = weights[CUE_RIVALS_BOTH_GOOD] + (leads ? weights[CUE_LEADERS_BOTH_GOOD] : 0),
        .both_wolves = weights[CUE_RIVALS_BOTH_WOLVES],
    };
    FOR_EACH_SEAT (rival, rivals & ((seat_bit(seat) - 1) | seat_bit(observer->self))) {
        evidence_add_cases(observer->evidence, seat, rival, cases);
    }
}

// If every claimant is a wolf, the true holder is among those who have had no chance to object.
static void observe_silence(const Observer *observer, Role role) {
    const Notes *notes = observer->notes;
    Seats claimants = claimants_of(observer, role);
    if (!claimants || seats_has(claimants, observer->self)) {
        return;
    }
    Seats others = notes_table(notes) & ~claimants & ~seat_bit(observer->self) & ~notes->shown_wolf;
    float silent = (float)seats_count(others & notes->unanswered[role]) + KEEPS_QUIET;
    float surprise = logf(((float)seats_count(others) + KEEPS_QUIET) / silent);
    Cue cue = role == notes->deck.leader ? CUE_LEADER_SILENT : CUE_GOD_SILENT;
    float weight = observer->weights[cue] * surprise;
    int first = seats_first(claimants);
    if (!seats_several(claimants)) {
        observer->evidence->lone[first] += weight;
    } else if (seats_count(claimants) == 2) {
        observer->evidence->pair[first][seats_last(claimants)] += weight;
    } else {
        evidence_add_quota(observer->evidence,
                           (Quota){claimants, 0, seats_count(claimants) - 1, weight});
    }
}

static void observe_villagers(const Observer *observer) {
    Seats claimants = claimants_of(observer, ROLE_VILLAGER);
    int cards = observer->notes->deck.villagers;
    float crowding =
        (float)FITTED_VILLAGERS / (float)(cards > FITTED_VILLAGERS ? cards : FITTED_VILLAGERS);
    Cases cases = {.both_good = observer->weights[CUE_VILLAGERS_BOTH_GOOD] * crowding / 2};
    FOR_EACH_SEAT (seat, claimants) {
        mark(observer, CUE_CLAIMS_VILLAGER, seat, 1);
        FOR_EACH_SEAT (other, claimants & (seat_bit(seat) - 1)) {
            evidence_add_cases(observer->evidence, seat, other, cases);
        }
    }
    evidence_add_quota(observer->evidence,
                       (Quota){claimants, seats_count(claimants) - cards, MAX_SEATS,
                               observer->weights[CUE_TOO_MANY_VILLAGERS]});
}

static void observe_claims(const Observer *observer, Seats others) {
    const Notes *notes = observer->notes;
    Seats gods = 0;
    FOR_EACH_SEAT (seat, others) {
        Role claim = (Role)notes->conduct[seat].claim;
        if (claim != ROLE_NONE && (role_is_wolf(claim) || !notes->view.setup.deck[claim])) {
            mark(observer, CUE_CLAIMS_NONSENSE, seat, 1);
        } else if (role_is_contestable(claim)) {
            observe_rivalry(observer, seat, claim);
            gods |= seat_bit(seat);
        }
    }
    FOR_EACH_ROLE_IN (role, notes->claimed_roles) {
        if (role_is_contestable(role) && notes->view.setup.deck[role]) {
            observe_silence(observer, role);
        }
    }
    evidence_add_each(observer->evidence, notes->changed_claim,
                      observer->weights[CUE_CHANGED_CLAIM]);
    evidence_add_quota(observer->evidence,
                       (Quota){gods, 1, MAX_SEATS, observer->weights[CUE_NOBODY_BLUFFS]});
    observe_villagers(observer);
}

static float knife_weight(const Observer *observer, int night) {
    const Setup *setup = &observer->notes->view.setup;
    if (!setup->rules.wolf_self_knife) {
        return 3 * observer->weights[CUE_KNIFED_LATER]; // he may still have died some other way
    }
    bool may_be_bait = night == 1 && setup->deck[ROLE_WITCH];
    return observer->weights[may_be_bait ? CUE_KNIFED_FIRST_NIGHT : CUE_KNIFED_LATER];
}

static void observe_nights(const Observer *observer) {
    const Notes *notes = observer->notes;
    for (int night = 1; night <= notes_night_count(notes); night++) {
        Seats seats =
            observer->sight == SIGHT_OWN ? notes_victims(notes, night) : notes->nights[night].dead;
        float weight = knife_weight(observer, night);
        if (!seats_several(seats)) {
            evidence_add_each(observer->evidence, seats, weight);
        } else if (night > 1 && seats_count(seats) == 2) {
            observer->evidence->pair[seats_first(seats)][seats_last(seats)] += weight;
        }
    }
}

// A good player who says whom the pack attacked is right. A wolf may name anybody.
static void observe_testimony(const Observer *observer, int seat) {
    const Notes *notes = observer->notes;
    FOR_EACH_SEAT (victim, notes->conduct[seat].vouches) {
        float weight = knife_weight(observer, seats_has(notes->night_dead, victim) ? 2 : 1);
        evidence_add_cases(observer->evidence, seat, victim, (Cases){.second_wolf = weight});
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
    Seats suspects = conduct->suspects & ~reported;
    Seats trusts = conduct->trusts & ~reported;
    Seats urges = conduct->urges & ~reported;
    tie_loosely(observer, CUE_SUSPECTS, seat, suspects);
    tie_loosely(observer, CUE_TRUSTS, seat, trusts);
    tie_one(observer, CUE_URGES, seat, urges);
    tie_loosely(observer, CUE_PILES_ON, seat, suspects & conduct->piled_on);
    tie_loosely(observer, CUE_SUSPECTED_ONCE, seat, suspects & ~conduct->judged_today);
    tie_loosely(observer, CUE_TRUSTED_ONCE, seat, trusts & ~conduct->judged_today);
    tie_loosely(observer, CUE_URGED_ONCE, seat, conduct->urged_before & ~urges & ~reported);
    tie_loosely(observer, CUE_SUSPECTS_DEAD, seat, suspects & ~notes->view.alive);
    tie_loosely(observer, CUE_TRUSTS_LEADER, seat,
                trusts & claimants_of(observer, notes->deck.leader));
    if (counts(observer, CUE_MENTIONS)) {
        tie(observer, CUE_MENTIONS, seat, (suspects | trusts) & notes->view.alive,
            observer->voice / 2);
    }
    if (conduct->claim == ROLE_SEER && !reported) {
        observe_loose_checks(observer, seat);
    }
    mark(observer, CUE_SUSPECTS_MANY, seat, sqrtf((float)seats_count(suspects)));
    mark(observer, CUE_URGES_NOBODY, seat, seats_has(notes->spoke_today, seat) && !conduct->urges);
    mark(observer, CUE_URGES_SEVERAL, seat, seats_several(conduct->urges));
    mark(observer, CUE_ACCUSES_VIEWER, seat, seats_has(suspects, observer->self));
}

// The fitted games have no sheriff, so backing a candidate is weighed as trusting him. The good
// tend to vote alike, so a bloc says the less about each member the more it outnumbers the pack.
static void observe_support(const Observer *observer, Seats speakers) {
    const Notes *notes = observer->notes;
    Seats candidates = 0;
    FOR_EACH_SEAT (seat, speakers) {
        candidates |= notes->conduct[seat].supported;
    }
    FOR_EACH_SEAT (candidate, candidates) {
        Seats bloc = 0;
        FOR_EACH_SEAT (seat, speakers) {
            bloc |= seats_has(notes->conduct[seat].supported, candidate) ? seat_bit(seat) : 0;
        }
        float share = fminf(1, (float)(notes->deck.wolves - 1) / (float)seats_count(bloc));
        FOR_EACH_SEAT (seat, bloc) {
            tie(observer, CUE_TRUSTS, seat, seat_bit(candidate), share);
            tie(observer, CUE_TRUSTS_LEADER, seat, seat_bit(candidate) & notes_leaders(notes),
                share);
        }
    }
}

static void observe_ballots(const Observer *observer, int seat) {
    const Conduct *conduct = &observer->notes->conduct[seat];
    tie(observer, CUE_VOTED, seat, conduct->voted, observer->voice);
    tie(observer, CUE_VOTED_OUT, seat, conduct->voted_out, observer->voice);
    mark(observer, CUE_VOTES_WITH_VIEWER, seat,
         (conduct->voted & observer->notes->conduct[observer->self].voted) != 0);
}

void evidence_observe(Evidence *evidence, const Notes *notes, Sight sight, const float *weights) {
    const View *view = &notes->view;
    int self = sight == SIGHT_PUBLIC ? NO_SEAT : view->viewer;
    float others = (float)(view->seat_count - 1);
    Observer observer = {
        .evidence = evidence,
        .notes = notes,
        .weights = weights,
        .sight = sight,
        .self = self,
        .own_role = sight == SIGHT_OWN ? view_own_role(view) : (Role)notes->conduct[self].claim,
        .wolf_share = (float)notes->deck.wolves / others,
        .mate_share = (float)(notes->deck.wolves - 1) / others,
        .voice = view->seat_count > FITTED_SEATS ? (FITTED_SEATS - 1) / others : 1,
    };
    Seats speakers = notes_table(notes) & ~seat_bit(self);
    observe_claims(&observer, speakers);
    observe_nights(&observer);
    observe_support(&observer, speakers);
    FOR_EACH_SEAT (seat, speakers) {
        const Conduct *conduct = &notes->conduct[seat];
        if (seats_has(notes->spoke, seat)) {
            observe_views(&observer, seat);
            observe_testimony(&observer, seat);
        }
        if (conduct->voted) {
            observe_ballots(&observer, seat);
        }
    }
}
