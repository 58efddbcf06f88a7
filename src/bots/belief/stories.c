#include "bots/belief/observer.h"

#include <math.h>

enum {
    FITTED_VILLAGERS = 3 // the usual number in the people's games
};

static const float KEEPS_QUIET = 0.3F; // a holder who could have objected, in seats' worth

static void observe_rivalry(const Observer *observer, int seat, Role claim) {
    const float *weights = observer->weights;
    bool leads = claim == observer->notes->deck.leader;
    Seats rivals = claimants_of(observer, claim) & ~seat_bit(seat);
    mark(observer, leads ? CUE_CLAIMS_LEADER : CUE_CLAIMS_GOD, seat, 1);
    mark(observer, CUE_CLAIMS_MY_CARD, seat,
         claim == observer->own_role && !(leads && observer->notes->deck.has_double));
    mark(observer, CUE_CLAIMS_SHIELD, seat, LORE[claim].shields);
    mark(observer, CUE_CLAIMS_CORNERED, seat, seats_has(observer->notes->claimed_late, seat));
    Cases cases = {
        .both_good = weights[CUE_RIVALS_BOTH_GOOD] + (leads ? weights[CUE_LEADERS_BOTH_GOOD] : 0),
        .both_wolves = weights[CUE_RIVALS_BOTH_WOLVES],
    };
    // Another good player may make the same claim, in good faith or bad.
    cases.both_good = leads && observer->notes->deck.has_double ? 0 : cases.both_good;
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

static void observe_lost_gods(const Observer *observer, Seats gods) {
    const Notes *notes = observer->notes;
    Seats dead = gods & ~notes->view.alive;
    if (notes_game_goes_on(notes) && lore_wins_by_side(&notes->view.setup.rules)) {
        int room = notes->deck.gods - 1;
        evidence_add_quota(observer->evidence, (Quota){dead, seats_count(dead) - room, MAX_SEATS,
                                                       observer->weights[CUE_SIDE_WIPED_OUT]});
        // And some villager lives.
        Seats plain = notes->view.alive & ~gods;
        evidence_add_quota(observer->evidence, (Quota){plain, 0, seats_count(plain) - 1,
                                                       observer->weights[CUE_SIDE_WIPED_OUT]});
    }
}

static void observe_claims(const Observer *observer, Seats others) {
    const Notes *notes = observer->notes;
    Seats gods = 0;
    FOR_EACH_SEAT (seat, others & ~notes->liars) {
        Role claim = (Role)notes->conduct[seat].claim;
        if (role_is_wolf(claim)) {
            mark(observer, CUE_CONFESSES, seat, 1);
        } else if (role_is_contestable(claim)) {
            observe_rivalry(observer, seat, claim);
            gods |= role_is_god(claim) ? seat_bit(seat) : 0;
        }
    }
    FOR_EACH_ROLE_IN (role, notes->claimed_roles) {
        if (role_is_contestable(role)) {
            observe_silence(observer, role);
        }
    }
    if (notes->deck.has_double) { // but there is only one such
        Seats leaders = claimants_of(observer, notes->deck.leader);
        evidence_add_quota(observer->evidence, (Quota){leaders, seats_count(leaders) - 2, MAX_SEATS,
                                                       observer->weights[CUE_RIVALS_BOTH_GOOD]});
    }
    mark_each(observer, CUE_LIED, notes->liars);
    mark_each(observer, CUE_CHANGED_CLAIM, notes->changed_claim);
    mark_each(observer, CUE_BACKED_DOWN, notes->backed_down);
    if (!notes->liars && !notes->backed_down && !seats_several(notes_leaders(notes))) {
        evidence_add_quota(observer->evidence,
                           (Quota){gods, 1, MAX_SEATS, observer->weights[CUE_NOBODY_BLUFFS]});
    }
    observe_lost_gods(
        observer, gods | (role_is_god(observer->own_role) ? seat_or_nobody(observer->self) : 0));
    observe_villagers(observer);
}

static float knife_weight(const Observer *observer, int night, bool survived) {
    const Setup *setup = &observer->notes->view.setup;
    const float *weights = observer->weights;
    if (!setup->rules.wolf_self_knife) {
        return 2 * weights[CUE_KNIFED_LATER]; // he may still have died some other way
    }
    bool may_be_bait = night == 1 && setup->deck[ROLE_WITCH];
    return may_be_bait ? weights[CUE_KNIFED_FIRST_NIGHT] + (survived ? weights[CUE_HEALED] : 0)
                       : weights[CUE_KNIFED_LATER];
}

static void observe_nights(const Observer *observer) {
    const Notes *notes = observer->notes;
    Seats leaders = seats_several(notes_leaders(notes)) ? notes_leaders(notes) : 0;
    for (int night = 1; night <= notes_night_count(notes); night++) {
        const NightNotes *noted = &notes->nights[night];
        Seats seats = observer->sight == SIGHT_OWN ? notes_victims(notes, night) : noted->dead;
        float weight = knife_weight(observer, night, !(seats & noted->dead));
        mark_each(observer, CUE_POISONED_AS_RIVAL, seats & notes->poisoned_rivals);
        seats &= ~notes->poisoned_rivals;
        if (!seats_several(seats)) {
            evidence_add_each(observer->evidence, seats, weight);
        } else {
            mark_each(observer, CUE_DIED_BESIDE, seats);
            FOR_EACH_SEAT (witch, seats & noted->witches) {
                const Conduct *conduct = &notes->conduct[witch];
                Seats doubted = conduct->suspects | conduct->pool | conduct->voted;
                mark(observer, CUE_POISONED_FRIEND, witch, !(seats & doubted));
            }
            bool is_pair = night > 1 && seats_count(seats) == 2;
            observer->evidence->pair[seats_first(seats)][seats_last(seats)] += is_pair ? weight : 0;
        }
        // A shield explains one night's survival.
        bool is_telling = night > 1 + notes->deck.has_shield && noted->dead;
        mark_each(observer, CUE_LEADER_SPARED,
                  is_telling ? leaders & noted->ring & ~noted->dead : 0);
    }
}

// A good player who says whom the pack attacked is right. A wolf may name anybody.
static void observe_testimony(const Observer *observer, int seat) {
    const Notes *notes = observer->notes;
    FOR_EACH_SEAT (victim, notes->conduct[seat].vouches) {
        bool died = seats_has(notes->night_dead, victim);
        float weight = knife_weight(observer, died ? 2 : 1, !died);
        evidence_add_cases(observer->evidence, seat, victim, (Cases){.second_wolf = weight});
    }
}

void observe_stories(const Observer *observer, Seats speakers) {
    const Notes *notes = observer->notes;
    observe_claims(observer, speakers);
    observe_nights(observer);
    FOR_EACH_SEAT (seat, speakers & notes->spoke) {
        observe_testimony(observer, seat);
    }
    mark_each(observer, CUE_WITCH_DIED_FIRST, notes->nights[1].dead & notes->claimants[ROLE_WITCH]);
    FOR_EACH_SEAT (seat, notes->exiled & notes->claimants[ROLE_HUNTER]) {
        mark(observer, CUE_HELD_FIRE, seat, !seats_has(notes->shooters, seat));
    }
    mark_each(observer, CUE_SLAIN, notes->slain);
    mark_each(observer, CUE_DIED_UNHEARD, ~notes->spoke & notes->night_dead);
}
