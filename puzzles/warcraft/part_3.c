// Part 3, war. The timetable is at the end.
#include "base/memory.h"
#include "puzzles/warcraft/field.h"
#include "puzzles/warcraft/part_3_battle.h"
#include "puzzles/warcraft/parts.h"

static void equip(War *war, Warrior *newborn) {
    Weapon weapons[2];
    int count = war_birth_weapons(war, newborn, weapons);
    for (int i = 0; i < count; i++) {
        newborn->weapons[weapons[i]]++;
        NOTE(war, "explain.born_with", WHO(newborn), TEXT_ARG("weapon", weapon_name(weapons[i])));
    }
}

// A headquarter earns nothing in this part, so one that cannot pay never builds again.
static void births(War *war) {
    field_births(war, equip);
}

static void take_step(War *war, Warrior *warrior) {
    if (warrior->kind == ICEMAN) {
        NOTE(war, "explain.iceman_melts", WHO(warrior), NUMBER_ARG("health", warrior->health),
             NUMBER_ARG("loss", warrior->health / 10));
        warrior->health -= warrior->health / 10;
    } else if (warrior->kind == LION) {
        warrior->loyalty -= war->scenario.loyalty_loss;
        NOTE(war, "explain.loyalty", WHO(warrior), NUMBER_ARG("loyalty", warrior->loyalty));
    }
}

static void march(War *war) {
    field_march(war, take_step, 1);
}

// A wolf takes the lowest-numbered kind of weapon that its enemy holds, unless that is a wolf too.
static void steal(War *war, int city) {
    Warrior *red = war->place[city].warrior[RED];
    Warrior *blue = war->place[city].warrior[BLUE];
    if ((red->kind == WOLF) == (blue->kind == WOLF)) {
        return;
    }
    Warrior *wolf = red->kind == WOLF ? red : blue;
    Warrior *victim = red->kind == WOLF ? blue : red;
    Weapon kind = SWORD;
    while (kind < ARROW && victim->weapons[kind] == 0) {
        kind++;
    }
    int count = weapons_take(war, wolf, victim, kind, kind == ARROW ? USED_ARROW : kind);
    if (count > 0) {
        SAY(war, &wolf->name, " took ", count, " ", weapon_name(kind), " from ", &victim->name,
            " in city ", city);
    } else if (weapons_count(victim) > 0) {
        NOTE(war, "explain.wolf_full", WHO(wolf));
    }
}

static void thefts(War *war) {
    field_each_meeting(war, steal);
}

static void battles(War *war) {
    field_each_meeting(war, part_3_battle);
}

static void report(War *war, Warrior *warrior, int place) {
    (void)place;
    const int *held = warrior->weapons;
    SAY(war, &warrior->name, " has ", held[SWORD], " sword ", held[BOMB], " bomb ",
        held[ARROW] + held[USED_ARROW], " arrow and ", warrior->health, " elements");
}

static void report_warriors(War *war) {
    field_each_warrior(war, report);
}

void play_part_3(War *war) {
    static const Appointment HOUR[] = {
        {.minute = 0, .happen = births},
        {.minute = 5, .happen = field_desertions},
        {.minute = 10, .happen = march},
        {.minute = 35, .happen = thefts},
        {.minute = 40, .happen = battles},
        {.minute = 50, .happen = field_report_headquarters},
        {.minute = 55, .happen = report_warriors},
    };
    field_keep_timetable(war, HOUR, COUNT_OF(HOUR));
}
