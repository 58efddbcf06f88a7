#include "bots/play/stakes.h"

static const float MENACE = 0.25F;   // of the village's chance, for each unit of a role's menace
static const float HOPELESS = 0.15F; // what a mistake leaves of the chance after a hit
static const float SHOT_HITS = 0.5F;
static const float LEAST_SPAN = 0.02F;

Stakes stakes_before(Mind *mind, NextBlow next) {
    const Census *census = mind_census(mind);
    Sides now = census->living;
    const RaceOdds *race = &mind->race;
    return (Stakes){
        .census = census,
        .as_is = race_chance(race, now, next),
        .hit = race_chance(race, (Sides){now.wolves - 1, now.gods, now.villagers}, next),
        .god_lost = race_chance(race, (Sides){now.wolves, now.gods - 1, now.villagers}, next),
        .villager_lost = race_chance(race, (Sides){now.wolves, now.gods, now.villagers - 1}, next),
    };
}

float stakes_if_good(const Mind *mind, const Stakes *stakes, int seat) {
    const Lore *lore = &LORE[mind->notes.conduct[seat].claim];
    float god = stakes->census->god[seat];
    float beyond = (lore->menace > 0 ? lore->menace : 0) + lore->cost;
    return god * stakes->god_lost * (1 - MENACE * beyond) + (1 - god) * stakes->villager_lost;
}

float stakes_harm(const Stakes *stakes, int seat) {
    float god = stakes->census->god[seat];
    float both = stakes->god_lost + stakes->villager_lost;
    return both > 0 ? 1 - (god * stakes->god_lost + (1 - god) * stakes->villager_lost) / both : 1;
}

float stakes_shot_relief(const Mind *mind, const Stakes *stakes, NextBlow next) {
    Sides now = stakes->census->living;
    float both = stakes->god_lost + stakes->villager_lost;
    float hit =
        race_chance(&mind->race, (Sides){now.wolves - 1, now.gods - 1, now.villagers}, next);
    return both > 0 ? SHOT_HITS * (hit - stakes->god_lost) / both : 0;
}

static bool are_final(const Stakes *stakes) {
    return (stakes->god_lost + stakes->villager_lost) / 2 <= HOPELESS * stakes->hit;
}

void stakes_guilt(Mind *mind, Seats among, float guilt[static SEAT_SLOTS]) {
    const float *suspicion = mind_suspicion(mind);
    Stakes stakes = stakes_before(mind, NEXT_KNIFE);
    if (mind_is_wolf(mind) && are_final(&stakes)) {
        FOR_EACH_SEAT (seat, among) {
            guilt[seat] = suspicion[seat] + stakes_harm(&stakes, seat);
        }
        return;
    }
    float span = stakes.hit - stakes.villager_lost + LEAST_SPAN;
    FOR_EACH_SEAT (seat, among) {
        float dearer = (stakes.villager_lost - stakes_if_good(mind, &stakes, seat)) / span;
        guilt[seat] = suspicion[seat] - mind->style->caution * (1 - suspicion[seat]) * dearer;
    }
}

void stakes_fatal(Mind *mind, float fatal[static SEAT_SLOTS]) {
    const Notes *notes = &mind->notes;
    Seats wolves = mind_known_wolves(mind);
    // The likeliest make up the number.
    for (int missing = notes->deck.wolves - seats_count(wolves); missing > 0; missing--) {
        const float *suspicion = mind_suspicion(mind);
        int likeliest = NO_SEAT;
        FOR_EACH_SEAT (seat, notes_table(notes) & ~wolves) {
            likeliest = !likeliest || suspicion[seat] > suspicion[likeliest] ? seat : likeliest;
        }
        wolves |= seat_bit(likeliest);
    }
    census_find_last(notes, wolves, fatal);
}

bool stakes_hang_on_self(Mind *mind) {
    const Notes *notes = &mind->notes;
    if (!lore_wins_by_side(&notes->view.setup.rules) || step_is_early(notes->view.step) ||
        !seats_has(notes->view.alive, mind->seat) || !notes->night_dead) {
        return false;
    }
    Sides living = mind_census(mind)->living;
    return living.gods < ONLY_ONE && living.wolves > ONLY_ONE &&
           living.gods + living.villagers > 2 + ONLY_ONE;
}

bool stakes_are_final(Mind *mind) {
    Stakes stakes = stakes_before(mind, NEXT_KNIFE);
    return are_final(&stakes);
}
