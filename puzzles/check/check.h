// Runs a student's program against ours until it goes wrong (对拍).
#pragma once

#include "puzzles/check/suspects.h"
#include "puzzles/check/traps.h"
#include "system/progress.h"

typedef enum {
    ORIGIN_EXAMPLE,
    ORIGIN_TRAP,
    ORIGIN_GENERATED,
    ORIGIN_INPUT,
    ORIGIN_COUNT,
} Origin;

typedef struct {
    const Problem *problem;
    const Student *student; // NULL when a saved output is checked
    int timeout_ms;         // for each run
    const Progress *progress;

    long tried[ORIGIN_COUNT]; // cases
    unsigned habits;
    Trial failure;     // the first of the worst kind; its fault is FAULT_NONE if there was none
    Origin origin;     // of the failure
    const Trap *trap;  // the known mistake that it looks like, or NULL
    Suspects suspects; // for a wrong line of Warcraft
    long source_line;  // of a crash or hang, or 0
    long lines_before; // in a saved output, before the failure's case
    Error error;
} Check;

// These three return false, with the check's error set, if they could not go on.

// The published example, the known traps, and then `count` generated cases.
bool check_thoroughly(Check *check, uint64_t seed, long count);

// The cases of the student's own input.
bool check_input(Check *check, CaseReader *input);

// What a program once printed for that input.
bool check_saved_output(Check *check, CaseReader *input, Source *output);

// Makes the failure, if there is one, as easy to study as it can.
void check_simplify(Check *check);

void check_free(Check *check);
