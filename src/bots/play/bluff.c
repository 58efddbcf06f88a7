#include "bots/play/bluff.h"

#include "bots/play/tune.h"

// A number that the whole pack can work out and that nobody else can.
static Rng pack_whim(const Mind *mind) {
    const Notes *notes = &mind->notes;
    return (Rng){rng_mix(notes->view.pack) + notes->secrets.first_knife};
}

static int front_man(const Mind *mind) {
    const View *view = &mind->notes.view;
    Rng whim = pack_whim(mind);
    bool lies_low = mind->cunning && chance(&whim, T(LIE_LOW, 0.15));
    return lies_low || !mind->notes.deck.leader ? NO_SEAT : rng_seat(&whim, view->pack);
}

bool bluff_is_front_man(const Mind *mind) {
    return mind_is_wolf(mind) && mind->notes.view.day == 1 && front_man(mind) == mind->seat;
}

static bool should_contest_leader(Mind *mind) {
    const Notes *notes = &mind->notes;
    const View *view = &notes->view;
    Seats leaders = notes->claimants[notes->deck.leader];
    bool too_late = view->day > 1 || (view->setup.rules.sheriff && view->step > STEP_REELECTION);
    if (!notes->deck.leader || (leaders & mind_friends(mind)) || !seats_has(view->pack, mind->seat)) {
        return false;
    }
    if (bluff_is_front_man(mind)) {
        return true;
    }
    if (too_late || !leaders) {
        return false;
    }
    // The front man may be a person with other ideas.
    int front = front_man(mind);
    bool front_passed = front && seats_has(notes->spoke | ~view->alive, front);
    bool condemned = seats_has(notes_condemned(notes), mind->seat);
    return front_passed || (mind->cunning && condemned && T(CONTEST, 1) > 0);
}

// A god's card that is hard to hold against him: best, one that nobody has claimed.
static Role find_cover(const Mind *mind, Rng *rng) {
    const Notes *notes = &mind->notes;
    Seats unclaimed = 0;
    Seats disputable = 0;
    for (Role role = ROLE_VILLAGER; role < ROLE_COUNT; role++) {
        Seats claimants = notes->claimants[role];
        if (notes->view.setup.deck[role] && LORE[role].good_cover &&
            !(claimants & (mind_friends(mind) | notes->shown_good))) {
            *(claimants ? &disputable : &unclaimed) |= seat_bit(role);
        }
    }
    return (Role)rng_seat(rng, unclaimed || T(DISPUTE, 0) == 0 ? unclaimed : disputable);
}

Role bluff_claim(Mind *mind, bool pressed, Rng *rng) {
    Role claim = (Role)mind_conduct(mind)->claim;
    if (role_is_contestable(claim)) {
        return ROLE_NONE;
    }
    if (claim == ROLE_NONE && should_contest_leader(mind)) {
        return mind->notes.deck.leader;
    }
    bool is_dying = !seats_has(mind->notes.view.alive, mind->seat);
    if (pressed && !is_dying && mind->cunning && chance(rng, T(COVER, 0.9))) {
        return find_cover(mind, rng);
    }
    return ROLE_NONE;
}

// Wolves that his story has room for yet.
static int room_for_wolves(const Mind *mind) {
    const Notes *notes = &mind->notes;
    Seats named = mind_conduct(mind)->reported_wolf | notes_rivals(notes, mind->seat) |
                  notes->shown_wolf;
    return notes->deck.wolves - seats_count(named);
}

// The exiled, whom a gravekeeper would have read.
static Seats unread_graves(const Mind *mind) {
    const Notes *notes = &mind->notes;
    Seats exiled = 0;
    FOR_EACH_SEAT (seat, notes_table(notes)) {
        exiled |= notes->conduct[seat].voted_out;
    }
    const Conduct *own = mind_conduct(mind);
    return exiled & ~own->reported_wolf & ~own->reported_good & ~seat_bit(mind->seat);
}

bool bluff_report(Mind *mind, Rng *rng, int *target, Side *side) {
    const Notes *notes = &mind->notes;
    const Conduct *own = mind_conduct(mind);
    Seats reported = own->reported_wolf | own->reported_good;
    Seats friends = mind_friends(mind);
    if (own->claim == ROLE_GRAVEKEEPER) {
        *target = seats_first(unread_graves(mind));
        *side = mind_suspicion(mind)[*target] > 0.5F ? SIDE_WOLF : SIDE_GOOD;
        return *target != NO_SEAT;
    }
    Seats open = mind_others(mind) & ~reported & ~notes_rivals(notes, mind->seat);
    if (seats_count(reported) >= notes->view.day || !open) {
        return false;
    }
    const float *suspicion = mind_suspicion(mind);
    Seats foes = open & ~friends;
    Seats framable = foes & ~notes->shown_good;
    double frame = !mind->cunning ? 0.5 : notes->view.day == 1 ? T(FRAME1, 0.3) : T(FRAME, 0.6);
    if (framable && room_for_wolves(mind) > 0 && chance(rng, frame)) {
        *target = mind->cunning ? pick_highest(suspicion, framable, rng) : rng_seat(rng, framable);
        *side = SIDE_WOLF;
    } else {
        // A good player who is cleared tends to believe whoever cleared him.
        bool flatters = foes && (!(open & friends) || chance(rng, mind->cunning ? T(FLATTER, 0.6) : 0.5));
        *target = rng_seat(rng, flatters ? foes : open & friends);
        *side = SIDE_GOOD;
    }
    return true;
}
