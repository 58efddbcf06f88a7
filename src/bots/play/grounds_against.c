#include "bots/play/grounds.h"

void grounds_of_proof(Search *search) {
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
    offer_with(search, "condemned_good", search->his->reported_wolf & notes->shown_good);
    offer_with(search, "cleared_wolf",
               search->his->reported_good & (notes->shown_wolf | notes_confessed(notes)));
    static const char *const LIES[] = {[LIE_CARD] = "lie_card",
                                       [LIE_CHECKS] = "lie_checks",
                                       [LIE_REVISED] = "lie_revised",
                                       [LIE_HEAL] = "lie_heal",
                                       [LIE_SELF_HEAL] = "lie_self_heal"};
    offer(search, LIES[search->his->lie], search->his->lie != LIE_NONE);
    offer_with(search, "cleared_rival", notes_cleared_rivals(notes, search->target));
    search->count = search->count > 0;
}

// The claimants whom the speaker has ever stood by, in word or by ballot.
static Seats own_friends(const Search *search) {
    const Notes *notes = search->notes;
    const Conduct *own = search->own;
    Seats friends = own->ever_trusted | own->supported | seat_or_nobody(own->side);
    FOR_EACH_SEAT (leader, notes_leaders(notes)) {
        Seats foes = notes_rivals(notes, leader) | notes->conduct[leader].reported_wolf;
        friends |= (foes & own->voted) ? seat_bit(leader) : 0;
    }
    return friends;
}

static void offer_support(Search *search) {
    Seats ally = search->ally & ~notes_rivals(search->notes, search->target);
    bool joins_call = search->calls && (ally & search->reputation.urged_by);
    if (search->calls && !joins_call && search->notes->conduct[seats_first(ally)].urges) {
        return; // he has called for somebody else
    }
    offer_with(search, !joins_call ? "agree" : search->is_led ? "follow_lead" : "follow", ally);
}

static void find_in_speeches(Search *search) {
    const Notes *notes = search->notes;
    const Conduct *own = search->own;
    const Conduct *his = search->his;
    const Reputation *reputation = &search->reputation;
    // It agrees with a case only if it could have made it, or cannot check it.
    if (search->is_preempted || search->is_led || search->is_unexplained) {
        offer_support(search);
    }
    offer_with(search, "may_be_checked",
               reputation->condemned_by & ~reputation->signalled_by & ~search->doubted &
                   ~own->suspects & ~own->voted & ~own->trusts);
    offer_with(search, "took_side",
               his->trusts & notes_seers(notes) & ~search->credible & ~search->self &
                   ~own_friends(search) & ~his->voted & ~notes->landslides_for_badge);
    offer(search, "no_stand",
          notes->view.day > 1 && seats_has(notes->spoke_today, search->target) &&
              !seats_has(notes->took_view, search->target) && !his->supported &&
              !role_is_god((Role)his->claim));
    offer(search, "elimination",
          notes->view.day > 1 && !(own->suspects & own->judged_today & ~seat_bit(search->target)) &&
              seats_count(notes->view.alive & ~search->self & ~search->trusted) <= SMALL_POOL &&
              !reputation->condemned_by && !notes_rivals(notes, search->target));
}

// It holds against nobody what it or its guide has done too, or what could not have been known.
static void find_in_conduct(Search *search) {
    const Notes *notes = search->notes;
    const Conduct *own = search->own;
    const Conduct *his = search->his;
    Seats own_foes = own->ever_suspected | own->voted | search->guide->voted |
                     notes_rivals(notes, seats_first(own->supported));
    Seats wronged = search->trusted & ~own_foes & ~his->wronged_unawares & ~notes->landslides;
    Seats favoured = search->suspected & ~own_friends(search);
    offer_with(search, "voted_out_good", his->voted_out & wronged);
    offer_with(search, "defended", his->ever_trusted & favoured);
    offer_with(search, "spared_wolf",
               (his->voted & search->suspected) ? 0
                                                : his->spared & own->voted_out & search->suspected);
    offer_with(search, "voted_against", his->voted & ~his->voted_out & wronged);
    offer_with(search, "backed", his->supported & favoured & ~notes->landslides_for_badge);
    offer_with(search, "attacked", his->suspects & ~his->voted & wronged);
    offer_with(search, "cleared_by_fake", search->reputation.cleared_by & search->suspected);
    offer_with(search, "accuser_died",
               notes->view.day > 1 && !seats_several(notes->view.night_dead)
                   ? search->reputation.suspected_by & notes->view.night_dead &
                         ~notes->secrets.struck
                   : 0);
    offer(search, "changed_claim",
          seats_has(notes->changed_claim, search->target) && his->claim == ROLE_VILLAGER);
    offer(search, "late_claim",
          seats_has(notes->changed_claim, search->target) && role_is_god((Role)his->claim));
}

static void find_despite_claim(Search *search, Seats checkers) {
    const Notes *notes = search->notes;
    Seats holders = notes_may_contest(notes, search->target);
    Seats dead = holders & ~notes->view.alive & search->credible;
    bool is_late = seats_has(notes->claimed_late, search->target);
    if (checkers) {
        offer_with(search, is_late ? "check_over_claim" : "checked_wolf", checkers);
        return;
    }
    offer_with(search, "holder_may_be_dead", seats_narrow(dead, ~notes->claimants[ROLE_VILLAGER]));
    offer(search, "cornered_claim", !dead && is_late && (holders & notes->view.alive));
    offer(search, "doubted_claim", search->count == 0);
}

void grounds_against(Search *search) {
    const Notes *notes = search->notes;
    const Conduct *own = search->own;
    const Conduct *his = search->his;
    const Reputation *reputation = &search->reputation;
    Seats rivals = notes_rivals(notes, search->target);
    Seats checkers = reputation->condemned_by & search->credible;
    // It cannot pass over a claim that nobody has contested.
    if (seats_has(notes_sole_claimants(notes), search->target)) {
        find_despite_claim(search, checkers);
        return;
    }
    offer_with(search, "badge_wolf", checkers & reputation->signalled_by);
    offer_with(search, "checked_wolf", checkers & ~reputation->signalled_by);
    offer(search, "backed_down", seats_has(notes->backed_down, search->target));
    if (checkers || seats_has(notes->backed_down, search->target)) {
        if (search->calls) {
            offer_support(search);
        }
        return; // nothing else would count beside it
    }
    // Nor over a save.
    Seats savers = (reputation->vouched_by & search->credible) |
                   (seats_has(own->vouches, search->target) ? search->self : 0);
    if (savers && !rivals) {
        offer(search, "may_be_bait", savers & notes->claimants[ROLE_WITCH]);
        return;
    }
    offer_with(search, "broke_call",
               (notes->broke_word & (search->self | (own->trusts & own->judged_today))) ||
                       his->ballot == own->ballot || his->ballot == search->guide->ballot
                   ? 0
                   : seat_or_nobody(his->broken_call) & ~search->self);
    offer_with(search, "rival_died",
               rivals & notes->night_dead & ~notes->poisoned_rivals & search->credible);
    offer_with(search, "contests", rivals & search->credible);
    offer(search, "my_growl", reputation->growled_beside & search->self);
    offer_with(search, "growl", reputation->growled_beside & search->credible);
    offer_with(search, "condemned_trusted",
               his->reported_wolf & ~search->doubted & search->credible);
    if (rivals) {
        // Of course a claimant stands against his rival's camp.
        offer_support(search);
        offer_with(search, "two_claims", rivals & ~search->trusted);
        return;
    }
    find_in_conduct(search);
    if (search->count == 0) {
        find_in_speeches(search);
    }
}

void grounds_of_last_resort(Search *search) {
    const Notes *notes = search->notes;
    const Reputation *reputation = &search->reputation;
    bool leads = search->self & (notes_leaders(notes) | seat_or_nobody(notes->view.sheriff));
    Seats callers = leads ? 0 : reputation->urged_by & search->credible & ~search->own->suspects;
    FOR_EACH_SEAT (seat, callers ? notes->view.alive : 0) {
        bool has_more = seats_count(notes_callers(notes, seat)) > seats_count(reputation->urged_by);
        callers = has_more ? 0 : callers;
    }
    offer_with(search, "gathers", callers);
    offer(search, "lost_faith", !callers && seats_has(search->own->trusts, search->target));
    offer(search, "much_doubted", !callers && search->is_most_doubted);
    offer(search, "not_cleared",
          search->count == 0 && notes->view.day > 1 && !reputation->cleared_by &&
              !reputation->vouched_by && !role_is_god((Role)search->his->claim));
    offer(search, "least_convincing",
          search->count == 0 && seats_has(notes->had_floor, search->target));
}
