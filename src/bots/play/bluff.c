#include "bots/play/bluff.h"

// With no plan, as when he is the whole pack, it falls to the first of them.
static int front_man(const Mind *mind) {
    const Notes *notes = &mind->notes;
    const PackPlan *plan = &notes->secrets.plan;
    if (plan->author || !notes->deck.leader) {
        return pack_plan_claimant(plan, notes->deck.leader);
    }
    return seats_first(notes->view.pack);
}

bool bluff_is_front_man(const Mind *mind) {
    return mind_is_wolf(mind) && mind->notes.view.day == 1 && front_man(mind) == mind->seat;
}

static bool should_contest_leader(Mind *mind) {
    const Notes *notes = &mind->notes;
    const View *view = &notes->view;
    const PackPlan *plan = &notes->secrets.plan;
    Seats leaders = notes_leaders(notes);
    bool too_late = view->day > 1 || (view->setup.rules.sheriff && !step_is_early(view->step));
    if (!notes->deck.leader || !seats_has(view->pack, mind->seat)) {
        return false;
    }
    if (bluff_is_front_man(mind)) {
        return true;
    }
    if (too_late || !leaders || seats_has(notes->spoke, mind->seat) ||
        seats_has(plan->overruled, mind->seat)) {
        return false;
    }
    int front = front_man(mind);
    if (!front) {
        return seats_has(notes_condemned(notes), mind->seat);
    }
    // One who was only put forward may be a person with other ideas.
    bool stays_out = step_is_early(view->step) && !seats_has(view->candidates, front);
    return !seats_has(view->alive, front) ||
           (!seats_has(plan->volunteered, front) && (stays_out || seats_has(notes->spoke, front)));
}

// A god's card that nobody has claimed. Its holder may be dead, and if not must show himself.
// Not the witch's once the poison is spent, for which he would have to answer.
static Role find_cover(const Mind *mind, Rng *rng) {
    const Notes *notes = &mind->notes;
    RoleSet roles = {0};
    FOR_EACH_ROLE (role) {
        if (notes->view.setup.deck[role] && !notes->claimants[role] && LORE[role].good_cover &&
            !pack_plan_claimant(&notes->secrets.plan, role) &&
            !(role == ROLE_WITCH && notes->poison_seen)) {
            roles_add(&roles, role);
        }
    }
    return (Role)rng_member(rng, roles.bits);
}

Role bluff_claim(Mind *mind, bool pressed, Rng *rng) {
    Role claim = (Role)mind_conduct(mind)->claim;
    if (role_is_contestable(claim)) {
        return ROLE_NONE;
    }
    const Notes *notes = &mind->notes;
    if (seats_has(notes->backed_down, mind->seat)) {
        return ROLE_NONE;
    }
    // Nobody is believed against one who died in the night.
    Seats unassailable = mind_friends(mind) | notes->night_dead;
    Role planned = (Role)notes->secrets.plan.bluff[mind->seat];
    if (planned && !(notes->claimants[planned] & unassailable)) {
        return planned;
    }
    if (claim == ROLE_NONE && !(notes_leaders(notes) & unassailable) &&
        should_contest_leader(mind)) {
        return notes->deck.leader;
    }
    bool is_dying = !seats_has(notes->view.alive, mind->seat);
    return pressed && !is_dying && chance(rng, mind->style->covers) ? find_cover(mind, rng)
                                                                    : ROLE_NONE;
}

int bluff_victim(const Mind *mind) {
    const NightNotes *first = &mind->notes.nights[1];
    const Conduct *own = mind_conduct(mind);
    bool fits = own->claim == ROLE_WITCH && !first->dead && !step_is_early(mind->notes.view.step);
    bool may_be_self = mind->notes.view.setup.rules.witch_self_save != SELF_SAVE_NEVER;
    fits &= !seats_has(notes_condemned(&mind->notes) & ~seat_bit(mind->seat), first->victim);
    return fits && (may_be_self || first->victim != mind->seat) ? first->victim : NO_SEAT;
}

// Wolves that his story has room for yet.
static int room_for_wolves(const Mind *mind) {
    const Notes *notes = &mind->notes;
    Seats named =
        mind_conduct(mind)->reported_wolf | notes_rivals(notes, mind->seat) | notes->shown_wolf;
    return notes->deck.wolves - seats_count(named);
}

// He frames the likeliest suspect, or clears somebody, who will then tend to believe him.
static Report invent_check(Mind *mind, Seats unchecked, Rng *rng) {
    const Notes *notes = &mind->notes;
    Seats mates = unchecked & mind_friends(mind);
    Seats foes = unchecked & ~mates;
    Seats framable = foes & ~notes->shown_good & ~notes->night_dead & ~notes_sole_claimants(notes) &
                     ~seat_bit(notes_tonight(notes)->victim);
    const PlayStyle *style = mind->style;
    // He can neither clear the whole table, nor one who disputes a packmate's card.
    Seats others = mind_others(mind) & ~mind_conduct(mind)->reported_good;
    if (!seats_several(others) && (others & unchecked)) {
        return (Report){seats_first(others), SIDE_WOLF};
    }
    FOR_EACH_SEAT (seat, framable & notes_in_dispute(notes)) {
        if ((notes_rivals(notes, seat) & mind_friends(mind)) && room_for_wolves(mind) > 0) {
            return (Report){seat, SIDE_WOLF};
        }
    }
    if (framable && room_for_wolves(mind) > 0 &&
        chance(rng, notes->view.day == 1 ? style->frames_first : style->frames_later)) {
        int target = notes->view.day > 1 ? pick_highest(mind_suspicion(mind), framable, rng)
                                         : rng_seat(rng, framable);
        return (Report){target, SIDE_WOLF};
    }
    bool flatters = foes && (!mates || chance(rng, style->flatters));
    return (Report){rng_seat(rng, flatters ? foes : mates), SIDE_GOOD};
}

Report bluff_report(Mind *mind, Rng *rng) {
    const Notes *notes = &mind->notes;
    const Conduct *own = mind_conduct(mind);
    if (LORE[own->claim].reads_graves) {
        int grave = seats_first(notes->exiled & ~conduct_reported(own) & ~seat_bit(mind->seat));
        return (Report){grave, mind_suspicion(mind)[grave] > 0.5F ? SIDE_WOLF : SIDE_GOOD};
    }
    if (!lore_checks_nightly(own->claim)) {
        return (Report){NO_SEAT, SIDE_UNKNOWN}; // a look that he may not have had yet
    }
    Seats reported = conduct_reported(own);
    Seats unchecked = mind_others(mind) & ~reported & ~notes_rivals(notes, mind->seat);
    Seats announced = seat_or_nobody(own->due) & ~reported;
    if (announced & notes->shown_wolf) {
        return (Report){own->due, SIDE_WOLF};
    }
    unchecked = announced ? announced : unchecked;
    bool is_due = seats_count(reported) < notes->view.day && unchecked;
    return is_due ? invent_check(mind, unchecked, rng) : (Report){NO_SEAT, SIDE_UNKNOWN};
}
