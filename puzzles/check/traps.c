#include "puzzles/check/traps.h"

const Trap TRAPS[] = {
    {CREDIBILITY_GAME, "trap.tamer_not_cleared", NULL,
     "vil idiot vil hunter vil bear vil ww ww vil ww ww  83 65 8 70 83 5 58 22 17 47 25 11"},
    {CREDIBILITY_GAME, "trap.late_neighbours", NULL,
     "vil ww vil vil vil bear idiot hunter ww ww ww vil  62 44 57 29 11 68 40 79 44 50 35 63"},
    {2, "trap.morale_formula", "warcraft.rule.morale_2", "1  55  40 1 1 2 1"},
    {3, "trap.march_cut_short", "warcraft.rule.end_34", "1  2 1 0 70  1 1 1 1 1  1 1 1 1 1"},
    {3, "trap.early_draw", "warcraft.rule.battle_3", "1  2 1 0 55  1 1 1 1 1  1 1 1 1 1"},
    {3, "trap.whole_kind", "warcraft.rule.battle_3", "1  5 3 0 220  2 2 1 1 1  4 4 1 3 3"},
    {3, "trap.strikes_the_dead", "warcraft.rule.battle_3", "1  4 1 0 40  1 1 1 3 1  1 1 5 5 1"},
    {3, "trap.fresh_arrows_first", "warcraft.rule.battle_3", "1  4 5 0 295  1 1 1 1 1  1 1 1 4 1"},
    {3, "trap.used_arrows_taken", "warcraft.rule.loot_3",
     "1  190 7 0 1555  1 16 1 1 1  1 40 28 1 1"},
    {3, "trap.no_limit", "warcraft.rule.loot_3", "1  400 7 0 1135  27 26 1 1 1  1 130 1 3 1"},
    {3, "trap.spent_weapons_count", "warcraft.rule.loot_3",
     "1  100 10 0 1975  1 5 5 1 1  1 5 15 1 1"},
    {3, "trap.took_nothing", "warcraft.rule.theft_3", "1  20 10 0 1295  1 1 1 1 1  1 4 5 1 5"},
    {4, "trap.exact_morale", "warcraft.rule.yell_4",
     "1  80 18 1 1 1000  50 50 20 30 10  1 1 1 1 1"},
    {4, "trap.yells_at_threshold", "warcraft.rule.yell_4",
     "1  300 3 30 190 400  80 20 50 70 30  1 1 1 11 1"},
    {4, "trap.defender_morale", "warcraft.rule.yell_4", "1  160 5 1 1 280  72 2 1 14 1  1 1 1 1 1"},
    {4, "trap.blunt_sword", "warcraft.rule.weapons_4", "1  100 1 1 1 175  1 1 1 2 118  1 1 1 2 1"},
    {4, "trap.dead_archer", "warcraft.rule.arrow_4", "1  18 4 1 1 215  22 1 1 1 1  1 1 1 1 1"},
    {4, "trap.corpse_stays", "warcraft.rule.arrow_4", "1  18 4 2 1 295  22 1 1 1 1  1 1 1 1 1"},
    {4, "trap.fears_ninja", "warcraft.rule.bomb_4", "1  40 3 2 1 158  1 22 38 1 1  1 18 1 24 1"},
    {4, "trap.streak_broken", "warcraft.rule.flag_4", "1  16 6 48 1 640  1 49 1 12 55  1 1 34 1 1"},
    {4, "trap.lion_and_ninja", "warcraft.rule.desertion_4",
     "1  40 4 1 38 245  1 2 1 3 1  1 1 1 1 1"},
    {4, "trap.reward_order", "warcraft.rule.reward_4",
     "1  140 3 1 1 190  47 78 20 20 1  20 1 1 1 1"},
    {4, "trap.reward_from_loot", "warcraft.rule.reward_4", "1  2 1 1 1 50  1 1 1 1 1  1 1 1 1 1"},
    {4, "trap.reward_without_collection", "warcraft.rule.reward_4",
     "1  110 5 1 1 170  1 56 1 86 1  1 1 1 1 1"},
    {0},
};

PuzzleCase trap_case(const Trap *trap) {
    Source *source = source_from_memory(trap->input, strlen(trap->input), ENCODING_UTF8);
    CaseReader reader;
    case_reader_start(&reader, &PROBLEMS[trap->part], source);
    PuzzleCase one = {0};
    case_read(&reader, &one);
    case_reader_free(&reader);
    source_free(source);
    return one;
}
