// Part 4's battle of one exchange: the bomb that foresees it, and the spoils that follow it.
#pragma once

#include "puzzles/warcraft/war.h"

// Sends all the city's elements to the warrior's headquarter.
void part_4_collect(War *war, const Warrior *warrior, int city);

// Whoever would die in this city's battle sets off his bomb, if he has one.
void part_4_bomb(War *war, int city);

// Every city's battle, then the rewards. Removes the dead, those shot by arrows too.
void part_4_battles(War *war);
