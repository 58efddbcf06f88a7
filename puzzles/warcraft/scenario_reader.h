// Reads a Warcraft input a case at a time: the number of cases, then the cases.
#pragma once

#include "puzzles/warcraft/scenario.h"
#include "puzzles/words.h"

typedef struct {
    Words words;
    int part;
    int total;   // as the input announces it; -1 until that is read
    int cases;   // read so far
    long line;   // of the last number read
    Error error; // its key is NULL while all is well
} ScenarioReader;

void scenario_reader_start(ScenarioReader *reader, Source *source, int part);
void scenario_reader_free(ScenarioReader *reader);

// False after the last case, or on an error. Anything after the last case is an error.
bool scenario_read(ScenarioReader *reader, Scenario *scenario);
