// The parts' own rules. Each plays a war from its first hour to its last.
#pragma once

#include "puzzles/warcraft/war.h"

void play_parts_1_and_2(War *war);
void play_part_3(War *war);
void play_part_4(War *war);
