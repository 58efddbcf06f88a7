#include "bots/play/outsiders.h"

static const float LAST_WOLF = 1.5F; // an expected count below this

enum {
    FEW_LEFT = 3 // unenchanted, so that one more tune may be the last
};

static bool wants_mistakes(const Mind *mind, const float *suspicion) {
    if (outsider_leader(mind)) {
        return suspicion[seats_first(outsider_leader(mind))] > LIKELY;
    }
    if (ROLES[mind_role(mind)].wins_with != RESULT_PIPER) {
        return LORE[mind_role(mind)].bluffs > 0;
    }
    float wolves = 0; // he needs the game to last
    FOR_EACH_SEAT (seat, mind->notes.view.alive) {
        wolves += suspicion[seat];
    }
    return wolves < LAST_WOLF;
}

void outsider_slant(const Mind *mind, float suspicion[static SEAT_SLOTS]) {
    if (ROLES[mind_role(mind)].wins_with == RESULT_VILLAGE || mind_is_wolf(mind) ||
        !wants_mistakes(mind, suspicion)) {
        return;
    }
    // In odds, mirrored about the usual suspicion. What all have seen cannot be gainsaid.
    float usual = mind_usual_suspicion(mind);
    float odds = usual / (1 - usual);
    FOR_EACH_SEAT (seat, mind_others(mind) & ~mind->notes.shown_wolf & ~mind->notes.shown_good) {
        float doubt = odds * odds * (1 - suspicion[seat]);
        suspicion[seat] = doubt / (doubt + suspicion[seat]);
    }
}

static bool may_live(const Notes *notes, Role role) {
    FOR_EACH_SEAT (seat, notes_table(notes) & ~notes->view.alive) {
        if (notes->view.role[seat] == role) {
            return false;
        }
    }
    return notes->view.setup.deck[role];
}

// The antidote explains one failed knife, and usually the first night's.
static Seats knife_survivors(const Notes *notes) {
    Seats survivors = 0;
    bool has_excuse = notes->view.setup.deck[ROLE_WITCH];
    for (int night = 1; night < notes_night_count(notes) + !step_is_early(notes->view.step);
         night++) {
        Seats survivor = seat_or_nobody(notes->nights[night].victim) & ~notes->nights[night].dead;
        survivors |= has_excuse ? 0 : survivor;
        has_excuse &= !survivor;
    }
    return notes->deck.has_shield ? 0 : survivors & ~notes->view.pack;
}

Seats outsider_targets(const Mind *mind) {
    const Notes *notes = &mind->notes;
    const View *view = &notes->view;
    Seats left = view->enchanted ? view->alive & ~view->enchanted : 0;
    Seats targets = seats_count(left) <= FEW_LEFT && notes->secrets.tune_goes_on ? left : 0;
    if (!view->night && view->pack && may_live(notes, ROLE_CURSED_FOX)) {
        targets |= knife_survivors(notes);
    }
    return targets & mind_others(mind);
}

Seats outsider_baits(const Mind *mind) {
    const Notes *notes = &mind->notes;
    Seats leaders = notes_leaders(notes);
    Seats pretenders = (seats_several(leaders) ? leaders : 0) | notes->liars;
    Seats wolves = notes->view.pack | notes->secrets.seen_wolf | notes->shown_wolf;
    return may_live(notes, ROLE_TANNER) ? pretenders & ~wolves : 0;
}
