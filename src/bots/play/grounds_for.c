#include "bots/play/grounds.h"

// Those whose claim to a god most of the table has heard, and let pass.
static Seats settled_claimants(const Notes *notes) {
    Seats seats = notes_sole_claimants(notes);
    FOR_EACH_SEAT (seat, seats) {
        Seats unheard = notes->unanswered[notes->conduct[seat].claim] & notes->view.alive;
        seats &=
            2 * seats_count(unheard) < seats_count(notes->view.alive) ? EVERYONE : ~seat_bit(seat);
    }
    return seats;
}

// Those who stand with the claimant, in word or by ballot.
static Seats camp_of(const Notes *notes, int claimant) {
    Seats camp = 0;
    FOR_EACH_SEAT (seat, notes_table(notes) & ~notes_leaders(notes)) {
        camp |= notes->conduct[seat].side == claimant ? seat_bit(seat) : 0;
    }
    return camp;
}

// Why the target's claim is the better of two.
static void compare_claims(Search *search, int rival) {
    const Notes *notes = search->notes;
    const Conduct *his = search->his;
    const Conduct *other = &notes->conduct[rival];
    Seats rivals = seat_bit(rival);
    Seats target = seat_bit(search->target);
    offer_with(search, "rival_framed_me", (other->reported_wolf & search->self) ? rivals : 0);
    offer_with(search, "rival_cleared", (other->reported_good & target) ? rivals : 0);
    offer_with(search, "rival_poisoned", rivals & notes->poisoned_rivals);
    if (search->count > 0) {
        return;
    }
    Seats gods = settled_claimants(notes) & ~search->self;
    offer(search, "cleared_me", his->reported_good & ~other->reported_good & search->self);
    offer_with(search, "rival_hit_god", other->reported_wolf & gods & search->trusted);
    offer(search, "died_contested",
          (target & notes->night_dead & ~notes->poisoned_rivals) && (rivals & notes->view.alive));
    offer_with(search, "rival_spared",
               notes->view.day > 2 ? rivals & notes->view.alive & notes_leaders(notes) : 0);
    offer_with(search, "clear_defected",
               other->reported_good & ~conduct_reported(his) & camp_of(notes, search->target) &
                   ~search->self);
    offer_with(
        search, "good_company",
        (his->reported_wolf & gods) ? 0 : camp_of(notes, search->target) & gods & search->trusted);
    offer_with(search, "check_fits", his->reported_wolf & search->doubted & search->own->suspects);
    Seats backers = 0;
    FOR_EACH_SEAT (seat, camp_of(notes, rival)) {
        const Conduct *conduct = &notes->conduct[seat];
        backers |= (conduct->trusts & rivals) || (conduct->suspects & target) ? seat_bit(seat) : 0;
    }
    offer(search, "no_backers",
          search->turns && !seats_several(camp_of(notes, search->target)) &&
              (notes->exiled & target));
    offer_with(search, "wolf_backer", backers & (notes->shown_wolf | notes->liars));
    offer_with(search, "bad_company",
               backers & search->doubted & notes->view.alive & ~search->own->trusts);
    if (search->count > 0 || search->turns || search->repeats) {
        return;
    }
    if (notes->view.day == 1 && !his->reported_wolf != !other->reported_wolf) {
        offer_with(search, his->reported_wolf ? "bold_check" : "hasty_check", rivals);
    }
    offer_with(search, "better_claim", rivals & ~search->trusted);
}

static void find_in_conduct(Search *search) {
    const Notes *notes = search->notes;
    const Conduct *his = search->his;
    offer_with(search, "voted_wolf", his->voted & search->suspected & ~notes->landslides);
    offer_with(search, "exposed", his->suspects & ~his->piled_on & search->suspected);
    if (search->count == 0) {
        Seats contested = seats_several(notes_leaders(notes)) ? notes_leaders(notes) : 0;
        offer_with(search, "wolf_attacked", search->reputation.suspected_by & search->suspected);
        offer_with(search, "same_side",
                   his->trusts & search->own->trusts & contested & notes->view.alive &
                       search->credible);
        offer(search, "sounds_honest",
              his->trusts && (his->suspects | his->pool) &&
                  !((his->suspects | his->pool | his->voted) & search->self));
    }
}

void grounds_for(Search *search) {
    const Notes *notes = search->notes;
    const Conduct *his = search->his;
    const Reputation *reputation = &search->reputation;
    Seats rivals = notes_rivals(notes, search->target) & ~search->self;
    Seats fallen = notes_fallen_rivals(notes, search->target);
    if (rivals) {
        compare_claims(search, seats_first(rivals));
        return;
    }
    offer_with(search, "rival_fell", fallen & ~search->self);
    if (search->count > 0) {
        return;
    }
    Seats checkers = reputation->cleared_by & search->credible;
    Seats savers = reputation->vouched_by & search->trusted;
    Seats framers = reputation->condemned_by & ~reputation->signalled_by & search->suspected;
    offer(search, "cleared_me", his->reported_good & search->self);
    offer_with(search, "badge_good", checkers & reputation->signalled_by);
    offer_with(search, "checked_good", checkers & ~reputation->signalled_by);
    offer_with(search, "vouched", savers);
    offer(search, "my_quiet_bear", reputation->quiet_beside & search->self);
    offer_with(search, "quiet_bear", reputation->quiet_beside & search->trusted);
    offer(search, "uncontested", seats_has(settled_claimants(notes), search->target) && !fallen);
    offer_with(search, "framed", framers);
    // An impression would sound silly beside a check or a claim, or of one in the other camp.
    bool is_opponent = seats_has(notes_rivals(notes, search->own->side), his->side);
    if (!(checkers | savers | reputation->condemned_by) && !role_is_god((Role)his->claim) &&
        !is_opponent) {
        find_in_conduct(search);
    }
}
