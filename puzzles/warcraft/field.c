#include "puzzles/warcraft/field.h"

static int home_of(const War *war, WarSide side) {
    return side == RED ? 0 : war->scenario.cities + 1;
}

// "012:40 ", put together in a register: byte stores would stall the line that copies it next.
static void set_clock(War *war, int hour, int minute) {
    char text[16] = {(char)('0' + hour / 100),
                     (char)('0' + hour / 10 % 10),
                     (char)('0' + hour % 10),
                     ':',
                     (char)('0' + minute / 10),
                     (char)('0' + minute % 10),
                     ' '};
    memcpy(war->clock.text, text, sizeof text);
    war->clock.length = 7;
}

void field_keep_timetable(War *war, const Appointment hour[], size_t count) {
    for (int hours = 0;; hours++) {
        for (const Appointment *next = hour; next < hour + count; next++) {
            if (war->over || 60 * hours + next->minute > war->scenario.last_minute) {
                return;
            }
            set_clock(war, hours, next->minute);
            next->happen(war);
        }
    }
}

void field_births(War *war, void equip(War *war, Warrior *newborn)) {
    for (WarSide side = RED; side <= BLUE; side++) {
        Warrior *warrior = &war->marchers[side][war->headquarter[side].built];
        if (!war_build(war, side, warrior)) {
            continue;
        }
        war->place[home_of(war, side)].warrior[side] = warrior;
        SAY(war, &warrior->name, " born");
        if (warrior->kind == LION) {
            PRINT(war->output.printer, "Its loyalty is ", warrior->loyalty);
        }
        equip(war, warrior);
    }
}

static void desert(War *war, Warrior *warrior, int place) {
    if (warrior->kind == LION && warrior->loyalty <= 0) {
        SAY(war, &warrior->name, " ran away");
        war->place[place].warrior[warrior->side] = NULL;
    }
}

void field_desertions(War *war) {
    field_each_warrior(war, desert);
}

static void announce_arrival(War *war, const Warrior *warrior, int place, int intruders_needed) {
    WarSide enemy = side_opposite(warrior->side);
    if (place != home_of(war, enemy)) {
        SAY(war, &warrior->name, " marched to city ", place, " with ", warrior->health,
            " elements and force ", warrior->force);
        return;
    }
    SAY(war, &warrior->name, " reached ", side_name(enemy), " headquarter with ", warrior->health,
        " elements and force ", warrior->force);
    if (++war->headquarter[enemy].intruders < intruders_needed) {
        NOTE(war, "explain.first_intruder", WHO(warrior));
        return;
    }
    SAY(war, side_name(enemy), " headquarter was taken");
    if (war->over) {
        NOTE(war, "explain.both_taken", WHO(warrior));
    }
    war->over = true; // once the rest of this minute has been told
}

// The lines go by destination, so each place in turn receives its newcomers.
void field_march(War *war, void on_step(War *war, Warrior *warrior), int intruders_needed) {
    int last = home_of(war, BLUE);
    Warrior *from_west = NULL;
    for (int place = 0; place <= last; place++) {
        Warrior **here = war->place[place].warrior;
        Warrior *arriving[2] = {
            [RED] = from_west,
            [BLUE] = place < last ? war->place[place + 1].warrior[BLUE] : NULL,
        };
        from_west = here[RED];
        for (WarSide side = RED; side <= BLUE; side++) {
            if (arriving[side]) {
                here[side] = arriving[side];
                here[side]->steps++;
                on_step(war, here[side]);
                announce_arrival(war, here[side], place, intruders_needed);
            } else if (place != home_of(war, side_opposite(side))) { // where an intruder stays
                here[side] = NULL;
            }
        }
    }
}

void field_report_headquarters(War *war) {
    SAY(war, war->headquarter[RED].elements, " elements in red headquarter");
    SAY(war, war->headquarter[BLUE].elements, " elements in blue headquarter");
}
