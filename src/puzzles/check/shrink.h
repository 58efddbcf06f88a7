// Makes a failing input as small as it can, while the program still fails in the same way.
#pragma once

#include "puzzles/check/trial.h"
#include "system/progress.h"

// Replaces the trial with the smallest that it finds within a few seconds.
void shrink_trial(Trial *trial, const Problem *problem, const Student *student, int timeout_ms,
                  const Progress *progress);
