// What the four puzzle commands share: naming a problem, and opening its input.
#pragma once

#include "cli/input.h"
#include "puzzles/problem.h"

enum {
    PUZZLE_SEED = 1, // unless --seed is given, so that a run can be repeated after a fix
};

// A WordList of the problems' names.
const char *puzzle_problem_name(int index);

// NULL, after telling the user, if there is no such problem.
const Problem *puzzle_find_problem(const Call *call, const char *name);

// The published example, which is also shown to someone at a terminal. Close it as any input.
Input puzzle_example(const Call *call, const Problem *problem);

// Says what to paste, if the input is a terminal.
void puzzle_prompt(const Call *call, const Problem *problem, const Input *input);
