#include "bots/belief/race.h"

#include "rules/win.h"

// How much likelier than another seat each is to be hit.
static const float EXILE_OF_WOLF = 3;
static const float EXILE_OF_GOD = 0.5F;
static const float KNIFE_AS_MEANT = 4;

// This keeps a lost race from being worth exactly nothing, when no move would be better than
// another.
static const float KNIFE_FAILS = 0.04F;
static const float LEVEL_VOTE = 0.4F; // what is left of the village's aim when the sides are level
static const float LOST_VOTE = 0.02F; // and when the wolves are more

static int cell(const RaceOdds *race, int wolves, int gods, int villagers) {
    return (wolves * (race->most_gods + 1) + gods) * (race->most_villagers + 1) + villagers;
}

// The chance once a good player has died, who is a god by these odds.
static float after_loss(const RaceOdds *race, int at, float god, float villager, NextBlow next) {
    float of_god = god > 0 ? race->village[at - cell(race, 0, 1, 0)][next] : 0;
    float of_villager = villager > 0 ? race->village[at - 1][next] : 0;
    return (god * of_god + villager * of_villager) / (god + villager);
}

static void fill_cell(RaceOdds *race, int wolves, int gods, int villagers) {
    int at = cell(race, wolves, gods, villagers);
    int lead = wolves - gods - villagers;
    float *village = race->village[at];
    Remnant left = {gods > 0, villagers > 0, gods + villagers > 0, lead};
    bool is_lost = !left.has_good || win_wolves_have_won(race->win_rule, left);
    if (is_lost || wolves == 0) {
        village[NEXT_EXILE] = village[NEXT_KNIFE] = is_lost ? 0 : 1;
        return;
    }
    float god = (float)gods;
    float villager = (float)villagers;
    float aim = EXILE_OF_WOLF * (float)wolves * (lead > 0 ? LOST_VOTE : lead == 0 ? LEVEL_VOTE : 1);
    float hit = aim / (aim + god + villager);
    village[NEXT_EXILE] =
        hit * race->village[at - cell(race, 1, 0, 0)][NEXT_KNIFE] +
        (1 - hit) * after_loss(race, at, EXILE_OF_GOD * god, villager, NEXT_KNIFE);

    float at_gods = after_loss(race, at, KNIFE_AS_MEANT * god, villager, NEXT_EXILE);
    float at_villagers = after_loss(race, at, god, KNIFE_AS_MEANT * villager, NEXT_EXILE);
    village[NEXT_KNIFE] = KNIFE_FAILS * village[NEXT_EXILE] +
                          (1 - KNIFE_FAILS) * (at_gods < at_villagers ? at_gods : at_villagers);
}

void race_prepare(RaceOdds *race, const DeckLore *deck, int win_rule) {
    if (race->most_wolves == deck->wolves && race->most_gods == deck->gods &&
        race->most_villagers == deck->villagers && race->win_rule == win_rule) {
        return;
    }
    race->most_wolves = deck->wolves;
    race->most_gods = deck->gods;
    race->most_villagers = deck->villagers;
    race->win_rule = win_rule;
    for (int wolves = 0; wolves <= deck->wolves; wolves++) {
        for (int gods = 0; gods <= deck->gods; gods++) {
            for (int villagers = 0; villagers <= deck->villagers; villagers++) {
                fill_cell(race, wolves, gods, villagers);
            }
        }
    }
}

// A count as the whole numbers on either side of it.
typedef struct {
    int whole[2];
    float share[2];
} Bracket;

static Bracket bracket(float count, int most) {
    count = count < 0 ? 0 : count > (float)most ? (float)most : count;
    int below = (int)count;
    float over = count - (float)below;
    return (Bracket){{below, below + (below < most)}, {1 - over, over}};
}

float race_chance(const RaceOdds *race, Sides sides, NextBlow next) {
    Bracket wolves = bracket(sides.wolves, race->most_wolves);
    Bracket gods = bracket(sides.gods, race->most_gods);
    Bracket villagers = bracket(sides.villagers, race->most_villagers);
    float chance = 0;
    for (int corner = 0; corner < 8; corner++) {
        int w = corner & 1;
        int g = corner >> 1 & 1;
        int v = corner >> 2;
        chance +=
            wolves.share[w] * gods.share[g] * villagers.share[v] *
            race->village[cell(race, wolves.whole[w], gods.whole[g], villagers.whole[v])][next];
    }
    return chance;
}
