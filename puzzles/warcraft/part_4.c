// Part 4, the final version. The timetable is at the end.
#include "base/memory.h"
#include "puzzles/warcraft/field.h"
#include "puzzles/warcraft/part_4_battle.h"
#include "puzzles/warcraft/parts.h"

static void equip(War *war, Warrior *newborn) {
    if (newborn->kind == DRAGON) {
        Phrase morale = war_birth_morale(war, newborn);
        PRINT(war->output.printer, "Its morale is ", &morale);
    }
    const int when_new[] = {[SWORD] = newborn->force / 5, [BOMB] = 1, [ARROW] = 3};
    Weapon weapons[2];
    int count = war_birth_weapons(war, newborn, weapons);
    for (int i = 0; i < count; i++) {
        newborn->weapons[weapons[i]] = when_new[weapons[i]];
        NOTE(war, when_new[weapons[i]] > 0 ? "explain.born_with" : "explain.born_blunt",
             WHO(newborn), TEXT_ARG("weapon", weapon_name(weapons[i])));
    }
}

// A headquarter that cannot pay tries the same kind again next hour.
static void births(War *war) {
    field_births(war, equip);
}

static void take_step(War *war, Warrior *warrior) {
    if (warrior->kind == ICEMAN && warrior->steps % 2 == 0) {
        warrior->health = warrior->health > 9 ? warrior->health - 9 : 1;
        warrior->force += 20;
        NOTE(war, "explain.iceman_hardens", WHO(warrior), NUMBER_ARG("step", warrior->steps),
             NUMBER_ARG("health", warrior->health), NUMBER_ARG("force", warrior->force));
    }
}

static void march(War *war) {
    field_march(war, take_step, 2);
}

static void production(War *war) {
    for (int city = 1; city <= war->scenario.cities; city++) {
        war->place[city].elements += 10;
    }
}

static void collection(War *war) {
    for (int city = 1; city <= war->scenario.cities; city++) {
        Warrior *red = war->place[city].warrior[RED];
        Warrior *blue = war->place[city].warrior[BLUE];
        if (!red != !blue) {
            part_4_collect(war, red ? red : blue, city);
        }
    }
}

// Shots are simultaneous: one who has just been shot dead still shoots, and lies there until :40.
static void shoot(War *war, Warrior *archer, int place) {
    int ahead = archer->side == RED ? place + 1 : place - 1;
    if (archer->weapons[ARROW] == 0 || ahead < 1 || ahead > war->scenario.cities) {
        return;
    }
    Warrior *target = war->place[ahead].warrior[side_opposite(archer->side)];
    if (!target) {
        return;
    }
    archer->weapons[ARROW]--;
    target->health -= war->scenario.arrow_damage;
    if (warrior_lives(target)) {
        SAY(war, &archer->name, " shot");
    } else {
        SAY(war, &archer->name, " shot and killed ", &target->name);
    }
    NOTE(war, warrior_lives(archer) ? "explain.shot" : "explain.dying_shot", WHO(archer),
         WHOM(target), NUMBER_ARG("health", target->health),
         NUMBER_ARG("shots", archer->weapons[ARROW]));
}

static void arrows(War *war) {
    field_each_warrior(war, shoot);
}

static void bombs(War *war) {
    field_each_meeting(war, part_4_bomb);
}

static void report(War *war, const Warrior *warrior) {
    const int *held = warrior->weapons;
    Printer *printer = war->output.printer;
    char *list = PUT(printer_line(printer), &war->clock, &warrior->name, " has ");
    char *end = list;
    if (held[ARROW]) {
        end = PUT(end, "arrow(", held[ARROW], "),");
    }
    if (held[BOMB]) {
        end = PUT(end, "bomb,");
    }
    if (held[SWORD]) {
        end = PUT(end, "sword(", held[SWORD], "),");
    }
    printer_end_line(printer, end == list ? PUT(end, "no weapon") : end - strlen(","));
}

// All the red warriors first, unlike part 3.
static void report_weapons(War *war) {
    for (WarSide side = RED; side <= BLUE; side++) {
        for (int place = 0, last = war->scenario.cities + 1; place <= last; place++) {
            if (war->place[place].warrior[side]) {
                report(war, war->place[place].warrior[side]);
            }
        }
    }
}

void play_part_4(War *war) {
    static const Appointment HOUR[] = {
        {.minute = 0, .happen = births},
        {.minute = 5, .happen = field_desertions},
        {.minute = 10, .happen = march},
        {.minute = 20, .happen = production},
        {.minute = 30, .happen = collection},
        {.minute = 35, .happen = arrows},
        {.minute = 38, .happen = bombs},
        {.minute = 40, .happen = part_4_battles},
        {.minute = 50, .happen = field_report_headquarters},
        {.minute = 55, .happen = report_weapons},
    };
    field_keep_timetable(war, HOUR, COUNT_OF(HOUR));
}
