#include "puzzles/warcraft/war.h"

static const WarriorKind BUILD_CYCLE[2][WARRIOR_KINDS] = {
    [RED] = {ICEMAN, LION, WOLF, NINJA, DRAGON},
    [BLUE] = {LION, DRAGON, NINJA, ICEMAN, WOLF},
};

void war_begin(War *war, const Scenario *scenario, const WarOutput *output) {
    war->scenario = *scenario;
    war->output = *output;
    war->headquarter[RED] = war->headquarter[BLUE] = (Headquarter){.elements = scenario->elements};
    for (int place = 0; place <= scenario->cities + 1; place++) {
        war->place[place] = (Place){.flag = NEITHER, .last_winner = NEITHER};
    }
    war->over = false;
}

bool war_build(War *war, WarSide side, Warrior *warrior) {
    Headquarter *home = &war->headquarter[side];
    WarriorKind kind = BUILD_CYCLE[side][home->turn % WARRIOR_KINDS];
    int cost = war->scenario.health[kind];
    if (home->elements < cost) {
        NOTE(war, "explain.too_dear", SIDE(side), TEXT_ARG("kind", warrior_kind_name(kind)),
             NUMBER_ARG("cost", cost), NUMBER_ARG("elements", home->elements));
        return false;
    }
    home->elements -= cost;
    home->turn++;
    *warrior = (Warrior){
        .side = side,
        .kind = kind,
        .number = ++home->built,
        .health = cost,
        .force = war->scenario.force[kind],
        .loyalty = home->elements,
        .morale = (double)home->elements / cost,
    };
    PHRASE_SET(&warrior->name, side_name(side)->text, " ", warrior_kind_name(kind), " ",
               warrior->number);
    NOTE(war, "explain.paid", WHO(warrior), SIDE(side), NUMBER_ARG("cost", cost),
         NUMBER_ARG("elements", home->elements));
    return true;
}

int war_birth_weapons(const War *war, const Warrior *warrior, Weapon weapons[static 2]) {
    static const int COUNT[WARRIOR_KINDS] = {[DRAGON] = 1, [NINJA] = 2, [ICEMAN] = 1};
    weapons[0] = warrior->number % 3;
    weapons[1] = (warrior->number + 1) % 3;
    return warrior->kind == LION && war->scenario.part == 3 ? 1 : COUNT[warrior->kind];
}

Phrase war_birth_morale(const War *war, const Warrior *dragon) {
    int left = war->headquarter[dragon->side].elements;
    NOTE(war, morale_is_halfway(left, dragon->health) ? "explain.morale_halfway" : "explain.morale",
         WHO(dragon), NUMBER_ARG("elements", left), NUMBER_ARG("cost", dragon->health));
    int hundredths = morale_hundredths(dragon->morale, war->output.rounding);
    Phrase morale;
    PHRASE_SET(&morale, hundredths / 100, ".", hundredths / 10 % 10, hundredths % 10);
    return morale;
}
