#include "bots/belief/census.h"

// The odds that a good player is a god, against those of one who has claimed nothing.
static const float CLAIMS_GOD = 60;
static const float CLAIMS_VILLAGER = 0.3F;
static const float EXILED_UNCLAIMED = 0.05F; // a god would not take his card to the grave
static const float SHOOTS = 0.7F; // how often a hunter who dies by night shows that he was one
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
    if (seats_has(notes->exiled & notes->spoke, seat)) {
        return EXILED_UNCLAIMED;
    }
    float unarmed =
        seats_has(notes->night_dead, seat) ? 1 - SHOOTS * notes_share_of_guns(notes, 0) : 1;
    return unarmed * (claim == ROLE_VILLAGER ? CLAIMS_VILLAGER : 1);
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

// The weight of the deals that put each number of gods among the seats.
static void weigh_deals(const Notes *notes, Seats seats, double deals[static SEAT_SLOTS]) {
    int count = 0;
    deals[0] = 1;
    FOR_EACH_SEAT (seat, seats) {
        double odds = odds_of_god(notes, seat);
        deals[++count] = 0;
        for (int gods = count; gods > 0; gods--) {
            deals[gods] += odds * deals[gods - 1];
        }
    }
}

void census_find_last(const Notes *notes, Seats wolves, float last[static SEAT_SLOTS]) {
    memset(last, 0, SEAT_SLOTS * sizeof *last);
    Seats living = notes->view.alive & ~wolves;
    Seats dead = notes_table(notes) & ~living & ~wolves;
    if (!dead || !lore_wins_by_side(&notes->view.setup.rules)) {
        return;
    }
    double of_living[SEAT_SLOTS] = {0};
    double of_dead[SEAT_SLOTS] = {0};
    weigh_deals(notes, living, of_living);
    weigh_deals(notes, dead, of_dead);
    // The game goes on, so both sides have somebody left.
    int count = seats_count(living);
    int cards = notes->deck.gods;
    double total = 0;
    for (int gods = 1; gods < count && gods <= cards; gods++) {
        total += of_living[gods] * of_dead[cards - gods];
    }
    FOR_EACH_SEAT (seat, total > 0 ? living : 0) {
        double odds = odds_of_god(notes, seat);
        double as_god = odds * of_dead[cards - 1];
        double as_villager =
            count - 1 <= cards ? of_living[count] / odds * of_dead[cards - (count - 1)] : 0;
        last[seat] = (float)((as_god + as_villager) / total);
    }
}
