// Guo Wei's four Warcraft problems: the judge's output for one case.
#pragma once

#include "base/args.h"
#include "puzzles/warcraft/morale.h"
#include "puzzles/warcraft/printer.h"
#include "puzzles/warcraft/scenario.h"

// Hears what the output hides, as catalogue sentences, in step with the lines printed.
typedef void WarListener(void *context, const char *clock, const char *key, const Arg *args);

typedef struct {
    Printer *printer;
    MoraleRounding rounding;
    WarListener *listener; // may be NULL
    void *context;
} WarOutput;

// Prints the case with its header. Every number must be within its ScenarioField's range.
void warcraft_play(const Scenario *scenario, int case_number, const WarOutput *output);
