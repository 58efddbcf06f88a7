// Part 3's battle, fought to the death or to a standstill, and its limit of ten weapons.
#pragma once

#include "puzzles/warcraft/war.h"

static inline int weapons_count(const Warrior *warrior) {
    const int *held = warrior->weapons;
    return held[SWORD] + held[BOMB] + held[ARROW] + held[USED_ARROW];
}

// Takes the weapons from `first` to `last`, in that order, while there is room. Returns how many.
int weapons_take(War *war, Warrior *taker, Warrior *giver, Weapon first, Weapon last);

void part_3_battle(War *war, int city);
