// What all four parts share: two headquarters, the warriors that they build, and a clock.
#pragma once

#include "puzzles/warcraft/warcraft.h"

enum {
    MAX_PLACES = MAX_CITIES + 2,
    MAX_MARCHERS = MAX_MINUTES / 60 + 1, // a side builds one warrior an hour at most
};

typedef enum {
    RED,
    BLUE,
    NEITHER,
} WarSide;

typedef enum {
    SWORD,
    BOMB,
    ARROW,
    USED_ARROW, // part 3 only: an arrow with one use left
    WEAPON_SLOTS,
} Weapon;

typedef struct {
    Phrase name; // "blue lion 1"
    WarSide side;
    WarriorKind kind;
    int number;
    int health;
    int force;
    int loyalty;   // a lion's
    double morale; // a dragon's
    int steps;
    // Part 3: how many of each. Part 4: the sword's power, 1 for a bomb, the arrow's shots left.
    int weapons[WEAPON_SLOTS];
} Warrior;

typedef struct {
    int elements;
    int turn; // where it stands in its cycle of kinds
    int built;
    int intruders; // enemies that have reached it
} Headquarter;

// Place 0 is the red headquarter, then come the cities from the west, then the blue headquarter.
typedef struct {
    Warrior *warrior[2]; // by side, or NULL
    int elements;        // this and what follows: part 4 only
    WarSide flag;
    WarSide last_winner;
} Place;

typedef struct {
    Scenario scenario;
    WarOutput output;
    Phrase clock; // as it starts a line: "012 " or "012:40 "
    Headquarter headquarter[2];
    Place place[MAX_PLACES];
    bool over;
    Warrior marchers[2][MAX_MARCHERS]; // what the places point to
} War;

// Prints a line that starts with the time.
#define SAY(war, ...) PRINT((war)->output.printer, &(war)->clock, __VA_ARGS__)

// Tells the listener something that the judge's output hides. It costs nothing without one.
#define NOTE(war, key, ...)                                                                    \
    ((war)->output.listener ? (war)->output.listener((war)->output.context, (war)->clock.text, \
                                                     (key), ARGS(__VA_ARGS__))                 \
                            : (void)0)
#define WHO(warrior) TEXT_ARG("who", (warrior)->name.text)
#define SIDE(side) TEXT_ARG("side", side_name(side)->text)
#define WHOM(warrior) TEXT_ARG("whom", (warrior)->name.text)

static inline WarSide side_opposite(WarSide side) {
    return side == RED ? BLUE : RED;
}

static inline const Phrase *side_name(WarSide side) {
    static const Phrase NAMES[] = {{"red", 3}, {"blue", 4}};
    return &NAMES[side];
}

static inline const char *weapon_name(Weapon weapon) {
    static const char *const NAMES[WEAPON_SLOTS] = {"sword", "bomb", "arrow", "arrow"};
    return NAMES[weapon];
}

static inline bool warrior_lives(const Warrior *warrior) {
    return warrior->health > 0;
}

void war_begin(War *war, const Scenario *scenario, const WarOutput *output);

// Builds the next kind in the side's cycle, unarmed, if the side can pay for it.
bool war_build(War *war, WarSide side, Warrior *warrior);

// Lists the weapons that a warrior is born with, and returns how many.
int war_birth_weapons(const War *war, const Warrior *warrior, Weapon weapons[static 2]);

// A newborn dragon's morale as it is printed.
Phrase war_birth_morale(const War *war, const Warrior *dragon);
