// One run of a student's program on some cases, and how it went.
#pragma once

#include "puzzles/check/compare.h"
#include "puzzles/check/student.h"

// `Trial trial = {0};` holds none.
typedef struct {
    PuzzleCase *cases;
    int count;
    int first_number; // of the first case in its input
    Fault fault;
    Comparison comparison;
    ProcessResult run;
    Buffer ours;
} Trial;

// Begins a trial with a copy of the cases, in place of any that `trial` held.
void trial_start(Trial *trial, const PuzzleCase cases[], int count);

// False if the program cannot be started, or after Ctrl-C.
bool trial_run(Trial *trial, const Problem *problem, const Student *student, int timeout_ms,
               Error *error);

// Judges `trial->run`, wherever that came from.
void trial_judge(Trial *trial, const Problem *problem);

// Adds the input that the program was given.
void trial_write_input(const Trial *trial, const Problem *problem, Buffer *input);

// The two lines that differ first.
OutputLine trial_our_line(const Trial *trial);
OutputLine trial_their_line(const Trial *trial);

typedef struct {
    const Scenario *scenario;
    size_t header; // its first line's index in our output
} WrongCase;

// The case of Warcraft that those lines belong to, or would have followed.
WrongCase trial_wrong_case(const Trial *trial);

// The last minute of Warcraft part 3 or 4 that is needed to show the fault; else NO_MINUTE.
int trial_fault_minute(const Trial *trial);

// Frees what `to` held, and leaves `from` with nothing.
void trial_move(Trial *to, Trial *from);
void trial_free(Trial *trial);
