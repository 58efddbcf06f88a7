// What parts 3 and 4 share: a road of cities, and a timetable that repeats every hour.
#pragma once

#include "puzzles/warcraft/war.h"

typedef struct {
    int minute;
    void (*happen)(War *war);
} Appointment;

// Keeps the timetable until the last minute, or until a headquarter has been taken.
void field_keep_timetable(War *war, const Appointment hour[], size_t count);

// Red, then blue, builds its next kind if it can pay. `equip` arms the newborn.
void field_births(War *war, void equip(War *war, Warrior *newborn));

// Lions with no loyalty left run away.
void field_desertions(War *war);

// Everyone moves one place, and `on_step` says what that does to a warrior.
// A headquarter is taken by the `intruders_needed`th enemy to reach it.
void field_march(War *war, void on_step(War *war, Warrior *warrior), int intruders_needed);

void field_report_headquarters(War *war);

static inline void field_remove_dead(Place *place) {
    for (WarSide side = RED; side <= BLUE; side++) {
        if (place->warrior[side] && !warrior_lives(place->warrior[side])) {
            place->warrior[side] = NULL;
        }
    }
}

// Who strikes first where no flag flies.
static inline WarSide field_first_side(int city) {
    return city % 2 == 1 ? RED : BLUE;
}

// West to east, and red before blue in each place.
static inline void field_each_warrior(War *war, void visit(War *war, Warrior *warrior, int place)) {
    for (int place = 0, last = war->scenario.cities + 1; place <= last; place++) {
        for (WarSide side = RED; side <= BLUE; side++) {
            if (war->place[place].warrior[side]) {
                visit(war, war->place[place].warrior[side], place);
            }
        }
    }
}

// Each city that holds two warriors, west to east.
static inline void field_each_meeting(War *war, void visit(War *war, int city)) {
    for (int city = 1, last = war->scenario.cities; city <= last; city++) {
        if (war->place[city].warrior[RED] && war->place[city].warrior[BLUE]) {
            visit(war, city);
        }
    }
}
