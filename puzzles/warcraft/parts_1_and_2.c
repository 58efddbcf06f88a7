// Part 1, preparation, and part 2, equipment: the headquarters build until they can pay for
// nothing.
#include "puzzles/warcraft/parts.h"

typedef struct {
    int count[WARRIOR_KINDS];
    bool stopped;
} Workshop;

// Part 2's line after each birth.
static void describe(const War *war, const Warrior *warrior) {
    Printer *printer = war->output.printer;
    Weapon weapons[2];
    war_birth_weapons(war, warrior, weapons);
    const char *weapon = weapon_name(weapons[0]);
    if (warrior->kind == DRAGON) {
        Phrase morale = war_birth_morale(war, warrior);
        PRINT(printer, "It has a ", weapon, ",and it's morale is ", &morale);
    } else if (warrior->kind == NINJA) {
        PRINT(printer, "It has a ", weapon, " and a ", weapon_name(weapons[1]));
    } else if (warrior->kind == ICEMAN) {
        PRINT(printer, "It has a ", weapon);
    } else if (warrior->kind == LION) {
        PRINT(printer, "It's loyalty is ", warrior->loyalty);
    }
}

// Skipping a kind that costs too much takes no time.
static bool build_first_affordable(War *war, WarSide side, Warrior *warrior) {
    for (int tried = 0; tried < WARRIOR_KINDS; tried++) {
        if (war_build(war, side, warrior)) {
            return true;
        }
        war->headquarter[side].turn++;
    }
    return false;
}

static void take_turn(War *war, WarSide side, Workshop *workshop) {
    Warrior warrior;
    if (workshop->stopped) {
        return;
    }
    if (!build_first_affordable(war, side, &warrior)) {
        SAY(war, side_name(side), " headquarter stops making warriors");
        workshop->stopped = true;
        return;
    }
    int count = ++workshop->count[warrior.kind];
    SAY(war, &warrior.name, " born with strength ", warrior.health, ",", count, " ",
        warrior_kind_name(warrior.kind), " in ", side_name(side), " headquarter");
    if (war->scenario.part == 2) {
        describe(war, &warrior);
    }
}

void play_parts_1_and_2(War *war) {
    Workshop red = {0};
    Workshop blue = {0};
    for (int hour = 0; !red.stopped || !blue.stopped; hour++) {
        PHRASE_SET(&war->clock, hour / 100, hour / 10 % 10, hour % 10, " ");
        take_turn(war, RED, &red);
        take_turn(war, BLUE, &blue);
    }
}
