#include "bots/play/reasons.h"

#include "bots/play/outsiders.h"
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
    Seats self;
    int target;
    Seats trusted; // by the speaker, the target aside
    Seats suspected;
    Seats credible; // more likely good than not, and it has not said otherwise
    bool calls;     // for votes, which a hunch does not justify
    Seats ally;     // the latest to take the same view today
    uint64_t stale; // reasons that have been given today
    bool is_thin;   // those found are mere impressions
    int count;
    Reason found[SHORTLIST];
} Search;

static void add_reason(Search *search, const char *key, int seat) {
    if (search->count < SHORTLIST && !(search->stale & echo_bit(key))) {
        search->found[search->count++] = (Reason){key, seat};
    }
}

static void offer(Search *search, const char *key, bool holds) {
    if (holds) {
        add_reason(search, key, NO_SEAT);
    }
}

// A reason that names one of `seats`, if there is any.
static void offer_with(Search *search, const char *key, Seats seats) {
    if (seats) {
        add_reason(search, key, seats_last(seats));
    }
}

static Reputation reputation_of_target(const Search *search) {
    return reputation_of(search->notes, search->target, search->notes->spoke & ~search->self);
}

// Reasons that settle it for the speaker. He gives the first, and no other.
static void find_proof_against(Search *search) {
    const Notes *notes = search->notes;
    Role claim = (Role)search->his->claim;
    offer(search, "my_check", seats_has(search->own->reported_wolf, search->target));
    bool may_be_mirror = notes->deck.has_mirror && claim == notes->deck.seer;
    offer(search, may_be_mirror ? "wolf_or_mirror" : "claims_my_role",
          notes_rivals(notes, search->target) & search->self);
    offer(search, may_be_mirror ? "wolf_or_mirror" : "called_me_wolf",
          search->his->reported_wolf & ~search->his->signalled & search->self);
    offer(search, "confessed", role_is_wolf(claim));
    offer(search, "no_such_card", claim != ROLE_NONE && !notes->view.setup.deck[claim]);
    offer_with(search, "claims_shown_role",
               notes_rivals(notes, search->target) & notes->shown_good);
    static const char *const LIES[] = {[LIE_CARD] = "lie_card",
                                       [LIE_CHECKS] = "lie_checks",
                                       [LIE_REVISED] = "lie_revised",
                                       [LIE_HEAL] = "lie_heal",
                                       [LIE_SELF_HEAL] = "lie_self_heal"};
    offer(search, LIES[search->his->lie], search->his->lie != LIE_NONE);
    offer_with(search, "condemned_good", search->his->reported_wolf & notes->shown_good);
    offer_with(search, "cleared_wolf", search->his->reported_good & notes->shown_wolf);
    search->count = search->count > 0;
}

// Those who claim a god, or have been cleared or saved by one.
static Seats vouched_for(const Notes *notes) {
    Seats seats = notes->shown_good;
    FOR_EACH_SEAT (seat, notes->spoke & ~notes->liars) {
        const Conduct *conduct = &notes->conduct[seat];
        seats |= role_is_god((Role)conduct->claim)
                     ? seat_bit(seat) | conduct->reported_good | conduct->vouches
                     : 0;
    }
    return seats;
}

static void find_weak_against(Search *search, const Reputation *reputation) {
    const Notes *notes = search->notes;
    const Conduct *his = search->his;
    Seats alive = notes->view.alive;
    offer_with(search, "follow", reputation->urged_by & search->credible & search->ally);
    offer_with(search, "may_be_checked",
               reputation->condemned_by & ~reputation->signalled_by & ~search->suspected &
                   ~search->own->suspects & ~search->own->voted & ~search->own->trusts);
    offer_with(search, "took_side",
               his->trusts & notes_seers(notes) & ~search->credible & ~search->self &
                   ~search->own->ever_trusted & ~search->own->supported &
                   ~seat_bit(search->own->side));
    offer(search, "bandwagon", his->late_calls & ~search->suspected & ~search->own->suspects);
    offer(search, "no_stand",
          notes->view.day > 1 && seats_has(notes->spoke_today, search->target) &&
              !seats_has(notes->took_view, search->target) && !his->supported &&
              !role_is_god((Role)his->claim));
    offer(search, "elimination",
          notes->view.day > 1 &&
              seats_count(alive & ~search->self & ~(search->trusted & vouched_for(notes))) <=
                  SMALL_POOL &&
              !reputation->condemned_by && !notes_rivals(notes, search->target));
    if (search->count == 0) {
        search->is_thin = true;
        offer_with(search, "agree", search->ally);
        offer(search, "not_cleared",
              notes->view.day > 1 && !reputation->cleared_by && !reputation->vouched_by &&
                  !reputation->condemned_by && !role_is_god((Role)his->claim));
        offer(search, "hunch", !search->ally && !search->calls && !reputation->condemned_by);
    }
}

static void find_against(Search *search) {
    const Notes *notes = search->notes;
    const Conduct *his = search->his;
    Reputation reputation = reputation_of_target(search);
    Seats rivals = notes_rivals(notes, search->target);
    const Conduct *own = search->own; // it holds against nobody what it has done itself
    Seats own_foes =
        own->ever_suspected | own->voted | notes_rivals(notes, seats_first(own->supported));
    Seats followed = reputation.urged_by & search->credible & search->ally;
    Seats own_friends = own->ever_trusted | own->supported |
                        notes_rivals(notes, seats_first(own->voted & notes_leaders(notes)));
    Seats checkers = reputation.condemned_by & search->credible;
    offer_with(search, "badge_wolf", checkers & reputation.signalled_by);
    offer_with(search, "checked_wolf", checkers & ~reputation.signalled_by);
    offer(search, "backed_down", seats_has(notes->backed_down, search->target));
    if (checkers || seats_has(notes->backed_down, search->target)) {
        offer_with(search, "follow", followed);
        return; // nothing else would count beside it
    }
    // It cannot pass over what it has said for him, nor over a save.
    bool was_saved = !rivals && (seats_has(own->vouches, search->target) ||
                                 (reputation.vouched_by & search->credible));
    if (was_saved || seats_has(own->trusts, search->target)) {
        offer(search, was_saved ? "may_be_bait" : "lost_faith", true);
        return;
    }
    offer_with(search, "broke_call",
               (notes->broke_word & (search->self | (own->trusts & own->judged_today))) ||
                       his->ballot == own->ballot
                   ? 0
                   : seat_or_nobody(his->broken_call) & ~search->self);
    offer_with(search, "rival_died", rivals & notes->night_dead);
    offer_with(search, "contests", rivals & search->credible);
    offer(search, "my_growl", reputation.growled_beside & search->self);
    offer_with(search, "growl", reputation.growled_beside & search->credible);
    offer_with(search, "condemned_trusted", his->reported_wolf & search->trusted);
    if (rivals) {
        // Of course a claimant stands against his rival's camp.
        offer_with(search, "follow", followed);
        offer_with(search, "two_claims", rivals & ~search->trusted);
        return;
    }
    offer_with(search, "voted_out_good", his->voted_out & ~own_foes & search->trusted);
    offer_with(search, "defended", his->trusts & ~own_friends & search->suspected);
    offer_with(search, "voted_against", his->voted & ~his->voted_out & ~own_foes & search->trusted);
    offer_with(search, "backed", his->supported & ~own_friends & search->suspected);
    offer_with(search, "attacked", his->suspects & ~his->voted & ~own_foes & search->trusted);
    offer_with(search, "cleared_by_fake", reputation.cleared_by & search->suspected);
    offer_with(search, "accuser_died",
               notes->view.day > 1 && !seats_several(notes->view.night_dead)
                   ? reputation.suspected_by & notes->view.night_dead & ~notes->secrets.struck
                   : 0);
    offer(search, "attacked_me", (his->suspects | his->voted) & search->self);
    offer(search, "changed_claim",
          seats_has(notes->changed_claim, search->target) && his->claim == ROLE_VILLAGER);
    offer(search, "late_claim",
          seats_has(notes->changed_claim, search->target) && role_is_god((Role)his->claim));
    if (search->count == 0) {
        find_weak_against(search, &reputation);
    }
}

// Those of `seats` whom at most half the table has voted against. Any other ballot says little.
static Seats divisive(const Notes *notes, Seats seats) {
    FOR_EACH_SEAT (target, seats) {
        int voters = 0;
        FOR_EACH_SEAT (seat, notes_table(notes)) {
            voters += seats_has(notes->conduct[seat].voted, target);
        }
        seats &= 2 * voters > notes->view.seat_count ? ~seat_bit(target) : EVERYONE;
    }
    return seats;
}

static void find_for(Search *search) {
    const Notes *notes = search->notes;
    const Conduct *his = search->his;
    Reputation reputation = reputation_of_target(search);
    Seats rivals = notes_rivals(notes, search->target);
    Seats fallen = notes_fallen_rivals(notes, search->target);
    offer_with(search, "rival_fell", rivals ? 0 : fallen & ~search->self);
    if (search->count > 0) {
        return;
    }
    offer(search, "cleared_me", his->reported_good & search->self);
    Seats checkers = reputation.cleared_by & search->credible;
    offer_with(search, "badge_good", checkers & reputation.signalled_by);
    offer_with(search, "checked_good", checkers & ~reputation.signalled_by);
    offer_with(search, "vouched", reputation.vouched_by & search->trusted);
    offer(search, "my_quiet_bear", reputation.quiet_beside & search->self);
    offer_with(search, "quiet_bear", reputation.quiet_beside & search->trusted);
    offer(search, "uncontested",
          role_is_god((Role)his->claim) && !rivals && !fallen && !his->lie &&
              2 * seats_count(notes->unanswered[his->claim] & notes->view.alive) <
                  seats_count(notes->view.alive));
    Seats rival_seers = rivals & notes_seers(notes);
    offer_with(search, "rival_framed_me",
               reputation_of(notes, seats_first(search->self), rival_seers).condemned_by);
    offer_with(search, "better_claim", rivals & ~search->trusted);
    offer_with(search, "framed",
               reputation.condemned_by & ~reputation.signalled_by & search->suspected);
    offer_with(search, "check_fits",
               his->reported_wolf & search->suspected & search->own->suspects);
    offer_with(search, "voted_wolf",
               divisive(notes, his->voted & search->suspected & notes_marked(notes)));
    offer_with(search, "exposed",
               his->suspects & ~his->piled_on & ~his->reported_wolf & ~rivals & ~fallen &
                   search->suspected);
    // An impression would sound silly beside a check or a claim.
    if (search->count == 0 && !checkers && !role_is_god((Role)his->claim)) {
        offer_with(search, "wolf_attacked", reputation.suspected_by & ~rivals & search->suspected);
        offer_with(search, "same_side",
                   his->trusts & search->own->trusts & notes_leaders(notes) & notes->view.alive &
                       search->credible);
        offer_with(search, "agree", search->ally);
        offer(search, "sounds_honest",
              his->suspects && his->trusts && !(his->suspects & search->self));
    }
}

// It does not borrow a view from one whom it stands against, or from the other camp.
static Seats find_ally(Mind *mind, int seat) {
    const Conduct *own = mind_conduct(mind);
    int side = mind->notes.conduct[seat].side;
    Seats foes = own->suspects | seat_bit(own->ballot) | mind->turn.rebuffed | mind_opposed(mind) |
                 seats_above(mind_suspicion(mind), notes_leaders(&mind->notes), 0.5F);
    bool is_foe = seats_has(foes, seat) || (side && seats_has(foes, side));
    return is_foe ? 0 : seats_below(mind_suspicion(mind), seat_or_nobody(seat), 0.5F);
}

bool reason_give(Mind *mind, Talk *talk, Rng *rng) {
    const Notes *notes = &mind->notes;
    const float *suspicion = mind_suspicion(mind);
    Seats self = seat_bit(mind->seat);
    Seats others = notes_table(notes) & ~self & ~seat_bit(talk->target);
    bool favours = talk->kind == TALK_TRUST || talk->kind == TALK_SIDE;
    const Echo *echo = &mind->echoes[talk->target];
    const Conduct *own = mind_conduct(mind);
    Seats opposed = mind_opposed(mind);
    Search search = {
        .notes = notes,
        .own = own,
        .his = &notes->conduct[talk->target],
        .self = self,
        .target = talk->target,
        .trusted = seats_below(suspicion, others & ~opposed, 0.3F),
        .suspected = seats_above(suspicion, others & ~seat_bit(mind_side(mind)), 0.55F),
        .credible = seats_below(suspicion, others & ~opposed, 0.5F),
        .calls = talk->kind == TALK_URGE,
        .ally = others & find_ally(mind, favours ? echo->defender : echo->accuser),
    };
    if (seats_has(mind->turn.named, talk->target)) {
        return true; // it has only just said why
    }
    search.stale = mind->turn.reasons;
    bool is_enchanted = seats_has(notes->view.enchanted, mind->seat);
    offer(&search, "unenchanted",
          !favours && is_enchanted &&
              seats_has(outsider_targets(mind) & ~notes->view.enchanted, talk->target));
    if (!favours) {
        find_proof_against(&search);
    }
    // It would rather give a reason that the table has not heard, but a vote needs one anyway.
    search.stale |= echo->reasons;
    if (search.count == 0) {
        (favours ? find_for : find_against)(&search);
    }
    search.stale = mind->turn.reasons | (echo->reasons & echo_bit("not_cleared"));
    if (search.count == 0 && talk->kind != TALK_TRUST) {
        (favours ? find_for : find_against)(&search);
    }
    offer(&search, "least_convincing",
          search.count == 0 && search.calls && seats_has(notes->had_floor, talk->target));
    if (search.count > 0) {
        Reason reason = search.found[rng_below(rng, (uint32_t)search.count)];
        talk->text = reason.key;
        talk->reason_seats[0] = (uint8_t)reason.seat;
    }
    return search.count > 0 && !search.is_thin;
}
