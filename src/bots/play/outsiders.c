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
        return LORE[mind_role(mind)].bluffs;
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

Seats outsider_targets(const Mind *mind) {
    const View *view = &mind->notes.view;
    Seats left = view->enchanted ? view->alive & ~view->enchanted : 0;
    return seats_count(left) <= FEW_LEFT && mind->notes.secrets.tune_goes_on
               ? left & ~seat_bit(mind->seat)
               : 0;
}
