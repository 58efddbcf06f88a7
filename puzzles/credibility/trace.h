// The layout of the credibility game's step log.
#pragma once

#include "puzzles/credibility/batch.h"

// "=== Night 1 ===", with a blank line before it unless it opens the log. `trace` may be NULL.
void trace_phase(Buffer *trace, const char *phase, int number, bool opens_log);

// The step's name, which may be empty, and in the second column what happened.
void trace_step(Buffer *trace, const char *step, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

// The three lines that show the living and everyone's credibility, for the first lane.
void trace_table(Buffer *trace, const Batch *now, const Lanes gone[DEAL_SEATS]);
