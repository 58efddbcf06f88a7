// Makes a failing input as small as it can, while the program still fails in the same way.
#pragma once

#include "puzzles/check/trial.h"
#include "system/progress.h"

// Replaces the trial with the smallest that it finds within a few seconds.
void shrink_trial(Trial *trial, const Problem *problem, const Student *student, int timeout_ms,
                  const Progress *progress);

// Where the smallest input ends at a missing or extra line, the fault looks like a wrong ending.
// This lets the case run on a little, so that there is a line to show beside that one.
void shrink_leave_next_line(Trial *trial, const Problem *problem, const Student *student,
                            int timeout_ms);
