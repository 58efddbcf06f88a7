// What lies behind a line of Warcraft's output: the rule that prints it, and what led up to it.
#pragma once

#include "puzzles/check/lines.h"
#include "puzzles/warcraft/scenario.h"
#include "text/catalog.h"

// The catalogue key of the rule behind a line, ours or a student's. NULL if it is like none.
const char *diagnosis_rule(int part, OutputLine line);

// Adds the time and the key of each note on the line's warriors, or its side, up to its minute.
void diagnosis_notes(Buffer *keys, const Scenario *scenario, OutputLine line);

// Adds the last few things that --explain says of the warriors named in either line, up to the
// `index`th line of the case's output. Each is a line that starts with its time.
void diagnosis_backstory(Buffer *story, Lang lang, const Scenario *scenario, size_t index,
                         const OutputLine named[static 2]);
