// Whom a mind is for and against, before it weighs anything.
#include "bots/play/mind.h"
#include "bots/play/outsiders.h"

Seats mind_friends(const Mind *mind) {
    const View *view = &mind->notes.view;
    Seats self = seat_bit(mind->seat);
    if (!mind_is_wolf(mind)) {
        return self | view->lovers | mind->notes.secrets.fellows | outsider_leader(mind);
    }
    Seats wolves = self | view->pack | mind->notes.secrets.seen_wolf;
    bool mixed_couple = (view->lovers & view->alive & ~wolves) && view->pack;
    return mixed_couple && view->setup.rules.lovers_third_party ? view->lovers
                                                                : wolves | view->lovers;
}

Seats mind_backed(const Mind *mind) {
    const PackPlan *plan = &mind->notes.secrets.plan;
    Seats exposed = mind->notes.liars | mind->notes.backed_down;
    FOR_EACH_SEAT (seat, plan->bluffing & mind->notes.spoke) {
        bool gave_up = mind->notes.conduct[seat].claim != plan->bluff[seat] &&
                       !step_is_early(mind->notes.view.step);
        bool is_rival_slain = notes_rivals(&mind->notes, seat) & mind->notes.slain;
        exposed |= gave_up || is_rival_slain || notes_cleared_rivals(&mind->notes, seat)
                       ? seat_bit(seat)
                       : 0;
    }
    bool has_other_part = seats_has(plan->hiding | plan->bluffing, mind->seat);
    return has_other_part || !plan->bluffing
               ? 0
               : plan->bluffing & mind_others(mind) & mind_friends(mind) & ~exposed;
}

Seats mind_unaccused_mates(const Mind *mind) {
    Seats friends = mind_is_wolf(mind) ? mind_friends(mind) : 0;
    return friends ? friends & mind_others(mind) & ~notes_accused_today(&mind->notes, ~friends) : 0;
}

Seats mind_impostors(const Mind *mind) {
    const Notes *notes = &mind->notes;
    Role card = mind_is_wolf(mind) ? (Role)mind_conduct(mind)->claim : mind_role(mind);
    bool has_double = card == notes->deck.leader && notes->deck.has_double;
    Seats known_good = notes->secrets.seen_good | mind_conduct(mind)->reported_good;
    return role_is_god(card) && role_is_contestable(card) && !has_double
               ? notes->claimants[card] & ~seat_bit(mind->seat) & ~known_good
               : 0;
}

Seats mind_belied(const Mind *mind) {
    const Notes *notes = &mind->notes;
    Seats belied = mind_impostors(mind);
    FOR_EACH_SEAT (seer, notes->deck.false_wolf > 0 ? 0 : notes_seers(notes)) {
        belied |= seats_has(notes->conduct[seer].reported_wolf, mind->seat) ? seat_bit(seer) : 0;
    }
    return belied;
}

Seats mind_opposed(const Mind *mind) {
    const Conduct *own = mind_conduct(mind);
    Seats against = own->suspects | own->voted | notes_rivals(&mind->notes, own->side);
    return notes_leaders(&mind->notes) & against & ~own->trusts & ~seat_bit(own->side);
}
