#include "bots/belief/census.h"

// The odds that a good player is a god, against those of one who has claimed nothing.
static const float CLAIMS_GOD = 60;
static const float CLAIMS_VILLAGER = 0.3F;
static const float EXILED_UNCLAIMED = 0.05F; // a god would not take his card to the grave
static const float CERTAIN = 1e4F;

enum {
    RESCALINGS = 4
};

static float odds_of_god(const Notes *notes, int seat) {
    Role known = (Role)notes->view.role[seat];
    Role claim = (Role)notes->conduct[seat].claim;
    if (known) {
        return role_is_god(known) ? CERTAIN : 1 / CERTAIN;
    }
    if (role_is_god(claim) && !seats_has(notes->liars, seat)) {
        return CLAIMS_GOD;
    }
    return seats_has(notes->exiled & notes->spoke, seat) ? EXILED_UNCLAIMED
           : claim == ROLE_VILLAGER                      ? CLAIMS_VILLAGER
                                                         : 1;
}

// The game goes on, so a side whose end would have ended it has somebody left.
static void keep_both_sides(Sides *living, const Notes *notes) {
    float good = living->gods + living->villagers;
    if (lore_wins_by_side(&notes->view.setup.rules) && good >= 2) {
        living->gods = living->gods < 1 ? 1 : living->gods > good - 1 ? good - 1 : living->gods;
        living->villagers = good - living->gods;
    }
}

void census_take(Census *census, const Notes *notes, const float wolf[static SEAT_SLOTS]) {
    Seats table = notes_table(notes);
    float odds[SEAT_SLOTS];
    float good = 0;
    FOR_EACH_SEAT (seat, table) {
        odds[seat] = odds_of_god(notes, seat);
        good += 1 - wolf[seat];
    }
    // The odds are scaled until the gods add up to the deck's.
    int cards = notes->view.seat_count + setup_spare_count(&notes->view.setup) - notes->deck.wolves;
    float wanted = good * (float)notes->deck.gods / (float)cards;
    float scale = 1;
    for (int i = 0; i < RESCALINGS; i++) {
        float gods = 0;
        float give = 0.2F;
        FOR_EACH_SEAT (seat, table) {
            float god = census->god[seat] = 1 - 1 / (1 + odds[seat] * scale);
            gods += (1 - wolf[seat]) * god;
            give += (1 - wolf[seat]) * god * (1 - god);
        }
        float step = (wanted - gods) / give;
        scale = step > 0 ? scale * (1 + step) : scale / (1 - step);
    }
    census->living = (Sides){0};
    FOR_EACH_SEAT (seat, notes->view.alive) {
        census->living.wolves += wolf[seat];
        census->living.gods += (1 - wolf[seat]) * census->god[seat];
        census->living.villagers += (1 - wolf[seat]) * (1 - census->god[seat]);
    }
    keep_both_sides(&census->living, notes);
}
