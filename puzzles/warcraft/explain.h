// Prints what the judge's output hides between its lines, each on a line that starts with '#'.
#pragma once

#include "puzzles/warcraft/warcraft.h"
#include "text/catalog.h"

#define EXPLANATION_MARK "# "

typedef struct {
    Printer *printer;
    Lang lang;
    const char *style; // codes to put around each line, or ""
    const char *plain;
} Explainer;

// A WarListener whose context is an Explainer.
void explain_note(void *explainer, const char *clock, const char *key, const Arg *args);
