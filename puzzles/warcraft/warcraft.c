#include "puzzles/warcraft/warcraft.h"

#include "puzzles/warcraft/parts.h"

void warcraft_play(const Scenario *scenario, int case_number, const WarOutput *output) {
    War war;
    war_begin(&war, scenario, output);
    if (scenario->part <= 2) {
        PRINT(output->printer, "Case:", case_number);
        play_parts_1_and_2(&war);
    } else {
        PRINT(output->printer, "Case ", case_number, ":");
        (scenario->part == 3 ? play_part_3 : play_part_4)(&war);
    }
}
