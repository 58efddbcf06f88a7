#include "puzzles/warcraft/part_3_battle.h"

#include "puzzles/warcraft/field.h"

enum {
    MOST_WEAPONS = 10,
    QUEUE_SIZE = 16, // a power of two makes going round cheap
};

static const int DAMAGE_IN_TENTHS[WEAPON_SLOTS] = {
    [SWORD] = 2, [BOMB] = 4, [ARROW] = 3, [USED_ARROW] = 3};

static const char *const WEAPON_KEYS[WEAPON_SLOTS] = {"explain.sword", "explain.bomb",
                                                      "explain.unused_arrow", "explain.used_arrow"};

// A warrior and the weapons that wait their turn, which is never sorted again during the battle.
typedef struct {
    Warrior *warrior;
    Weapon queue[QUEUE_SIZE];
    unsigned head;
    unsigned tail;
} Fighter;

int weapons_take(War *war, Warrior *taker, Warrior *giver, Weapon first, Weapon last) {
    int room = MOST_WEAPONS - weapons_count(taker);
    int taken = 0;
    for (Weapon weapon = first; weapon <= last; weapon++) {
        int count = giver->weapons[weapon] < room - taken ? giver->weapons[weapon] : room - taken;
        giver->weapons[weapon] -= count;
        taker->weapons[weapon] += count;
        taken += count;
        if (count > 0) {
            NOTE(war, "explain.takes", WHO(taker), WHOM(giver), NUMBER_ARG("count", count),
                 KEY_ARG("weapon", WEAPON_KEYS[weapon]));
        }
        if (giver->weapons[weapon] > 0) {
            NOTE(war, weapon == USED_ARROW ? "explain.no_room_for_used_arrow" : "explain.no_room",
                 WHO(taker), NUMBER_ARG("count", giver->weapons[weapon]),
                 KEY_ARG("weapon", WEAPON_KEYS[weapon]));
        }
    }
    return taken;
}

static int damage_of(const Warrior *holder, Weapon weapon) {
    return holder->force * DAMAGE_IN_TENTHS[weapon] / 10;
}

static void put_at_back(Fighter *fighter, Weapon weapon) {
    fighter->queue[fighter->tail++ % QUEUE_SIZE] = weapon;
}

static void line_up(War *war, Fighter *fighter, Warrior *warrior) {
    static const Weapon ORDER[WEAPON_SLOTS] = {SWORD, BOMB, USED_ARROW, ARROW};
    const int *held = warrior->weapons;
    fighter->warrior = warrior;
    fighter->head = fighter->tail = 0;
    for (int i = 0; i < WEAPON_SLOTS; i++) {
        for (int copy = 0; copy < held[ORDER[i]]; copy++) {
            put_at_back(fighter, ORDER[i]);
        }
    }
    NOTE(war, "explain.queue", WHO(warrior), NUMBER_ARG("health", warrior->health),
         NUMBER_ARG("swords", held[SWORD]), NUMBER_ARG("bombs", held[BOMB]),
         NUMBER_ARG("used", held[USED_ARROW]), NUMBER_ARG("unused", held[ARROW]));
}

// A bomb or an arrow wears out even when it does no damage, and that is a change too.
static bool can_change_anything(const Warrior *warrior) {
    int swords = warrior->weapons[SWORD];
    return weapons_count(warrior) > swords || (swords > 0 && damage_of(warrior, SWORD) > 0);
}

static void backfire(War *war, Warrior *user, const Warrior *enemy, int damage) {
    user->health -= damage / 2;
    bool dies_alone = !warrior_lives(user) && warrior_lives(enemy);
    NOTE(war, dies_alone ? "explain.backfire_kills" : "explain.backfire", WHO(user), WHOM(enemy),
         NUMBER_ARG("damage", damage / 2), NUMBER_ARG("health", user->health));
}

// Uses the one weapon at the head of the queue. The unarmed pass.
static void take_turn(War *war, Fighter *fighter, Warrior *enemy) {
    if (fighter->head == fighter->tail) {
        return;
    }
    Warrior *user = fighter->warrior;
    Weapon weapon = fighter->queue[fighter->head++ % QUEUE_SIZE];
    int damage = damage_of(user, weapon);
    enemy->health -= damage;
    NOTE(war, "explain.blow", WHO(user), WHOM(enemy), KEY_ARG("weapon", WEAPON_KEYS[weapon]),
         NUMBER_ARG("damage", damage), NUMBER_ARG("health", enemy->health));
    if (weapon == SWORD) {
        put_at_back(fighter, SWORD);
        return;
    }
    user->weapons[weapon]--;
    if (weapon == ARROW) {
        user->weapons[USED_ARROW]++;
        put_at_back(fighter, USED_ARROW);
    } else if (weapon == BOMB && user->kind != NINJA) {
        backfire(war, user, enemy, damage);
    }
}

static void fight(War *war, Warrior *first, Warrior *second) {
    Fighter fighters[2];
    line_up(war, &fighters[0], first);
    line_up(war, &fighters[1], second);
    for (int turn = 0; warrior_lives(first) && warrior_lives(second); turn = 1 - turn) {
        if (!can_change_anything(first) && !can_change_anything(second)) {
            NOTE(war, "explain.standstill", WHO(first), WHOM(second));
            return;
        }
        take_turn(war, &fighters[turn], fighters[1 - turn].warrior);
    }
}

void part_3_battle(War *war, int city) {
    Place *place = &war->place[city];
    Warrior *red = place->warrior[RED];
    Warrior *blue = place->warrior[BLUE];
    WarSide first = field_first_side(city);
    fight(war, place->warrior[first], place->warrior[side_opposite(first)]);

    if (warrior_lives(red) == warrior_lives(blue)) {
        SAY(war, "both ", &red->name, " and ", &blue->name,
            warrior_lives(red) ? " were alive in city " : " died in city ", city);
    } else {
        Warrior *winner = warrior_lives(red) ? red : blue;
        Warrior *loser = warrior_lives(red) ? blue : red;
        SAY(war, &winner->name, " killed ", &loser->name, " in city ", city, " remaining ",
            winner->health, " elements");
        weapons_take(war, winner, loser, SWORD, USED_ARROW);
    }
    field_remove_dead(place);
    for (WarSide side = RED; side <= BLUE; side++) {
        if (place->warrior[side] && place->warrior[side]->kind == DRAGON) {
            SAY(war, &place->warrior[side]->name, " yelled in city ", city);
        }
    }
}
