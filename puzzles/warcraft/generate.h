// Makes valid cases that reach the events which plain random numbers hardly ever do.
#pragma once

#include "puzzles/warcraft/scenario.h"

#include <stdint.h>

// The same part, seed and index always give the same case.
Scenario warcraft_generate(int part, uint64_t seed, uint64_t index);
