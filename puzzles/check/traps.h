// The mistakes that solutions are known to make, each with a small input that exposes it.
#pragma once

#include "puzzles/problem.h"

typedef struct {
    int part;
    const char *mistake; // a catalogue key
    const char *rule;    // of Warcraft, that the mistake breaks
    const char *input;   // of one case; in parts 3 and 4 the mistake shows in its last minute
} Trap;

// Ended by a row whose mistake is NULL.
extern const Trap TRAPS[];

PuzzleCase trap_case(const Trap *trap);
