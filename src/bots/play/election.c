// The sheriff's election, and his powers.
#include "bots/play/bluff.h"
#include "bots/play/choices.h"
#include "bots/play/stakes.h"

static const float EAR = 0.4F; // in suspicion, how far a speech may sway a badge ballot

static bool leads(const Mind *mind) {
    return LORE[mind_role(mind)].candour == CANDOUR_AT_ONCE || LORE[mind_role(mind)].bluffs > 0 ||
           bluff_is_front_man(mind);
}

int choose_run(Mind *mind, Seats targets, Rng *rng) {
    (void)targets;
    // A few others run too, so that signing up does not give the seer away. A candidate has no
    // ballot, so not one who has promised his.
    // Nor does a pack leave the seer to be elected unopposed.
    bool is_sent =
        !mind->notes.secrets.plan.bluffing && mind->seat == seats_first(mind->notes.view.pack);
    return leads(mind) || is_sent || (!mind_backed(mind) && chance(rng, mind->style->runs));
}

// The badge belongs with a seer, so the others make way for him. A false seer makes way for a
// packmate who claims it too, and may back down if he is not believed.
int choose_withdrawal(Mind *mind, Seats targets, Rng *rng) {
    (void)targets;
    const Notes *notes = &mind->notes;
    Seats self = seat_bit(mind->seat);
    Seats leaders = notes_leaders(notes) & notes->view.candidates;
    if (notes->view.step != STEP_LAST_CALL) {
        return DECLINE;
    }
    if (!(leaders & self)) {
        return leaders != 0;
    }
    return mind_is_wolf(mind) &&
           ((leaders & mind_friends(mind) & ~self) || notes_cleared_rivals(notes, mind->seat) ||
            (chance(rng, mind->style->backs_down) && wolf_has_lost_election(mind)));
}

int choose_sheriff(Mind *mind, Seats targets, Rng *rng) {
    const Notes *notes = &mind->notes;
    const float *suspicion = mind_suspicion(mind);
    Seats leaders = notes_leaders(notes) & targets;
    Seats backed = mind_backed(mind) & targets;
    Seats credible = backed ? backed : seats_below(suspicion, leaders, 0.7F);
    // Two claims that are close strike each listener differently.
    float doubt[SEAT_SLOTS] = {0};
    bool is_open = seats_several(credible) && !mind_conduct(mind)->side;
    FOR_EACH_SEAT (seat, targets) {
        doubt[seat] = suspicion[seat] + (is_open ? EAR * (float)rng_unit(rng) : 0);
    }
    return pick_lowest(doubt, credible ? credible : targets, rng);
}

// A false seer passes it as a true one would, for to tear it up would be to confess.
int choose_heir(Mind *mind, Seats targets, Rng *rng) {
    const Notes *notes = &mind->notes;
    const Conduct *own = mind_conduct(mind);
    // With cover worthless, or the game at hand, the pack keeps the heavier ballot.
    Seats mates = mind_is_wolf(mind) ? mind_friends(mind) & targets : 0;
    if (mates && (notes_confessed(notes) || stakes_are_final(mind))) {
        return pick_lowest(mind_suspicion(mind),
                           seats_narrow(mates, notes_badge_check(notes, mind->seat)), rng);
    }
    if (seats_has(notes->shown_wolf, mind->seat)) {
        return DECLINE; // it would mark its heir
    }
    // The table will read last night's check from it.
    Seats checked = notes_badge_check(notes, mind->seat) & targets;
    Seats good =
        mind_is_wolf(mind) ? mind_friends(mind) : ~notes->secrets.seen_wolf | mind_friends(mind);
    if (checked & good) {
        return seats_first(checked);
    }
    const float *suspicion = mind_suspicion(mind);
    targets &= ~checked & ~own->reported_wolf & ~notes_rivals(notes, mind->seat);
    targets = seats_narrow(targets, ~own->suspects & ~mind->accusers);
    Seats cleared = targets & (own->reported_good | notes->shown_good);
    bool must_pass = role_is_god((Role)own->claim);
    targets &= mind_is_wolf(mind) && !must_pass ? mind_friends(mind) : EVERYONE;
    return pick_lowest(
        suspicion, cleared ? cleared : seats_below(suspicion, targets, must_pass ? 1 : 0.5F), rng);
}

// His top suspect is to speak early, before he can fit his story to the others'.
int choose_order(Mind *mind, Seats directions, Rng *rng) {
    (void)directions;
    const View *view = &mind->notes.view;
    bool one_dead = view->night_dead && !seats_several(view->night_dead);
    int origin = one_dead ? seats_first(view->night_dead) : mind->seat;
    int suspect = pick_highest(mind_suspicion(mind), mind_others(mind), rng);
    int steps_up = (suspect - origin + view->seat_count) % view->seat_count;
    return 2 * steps_up <= view->seat_count ? UP : DOWN;
}
