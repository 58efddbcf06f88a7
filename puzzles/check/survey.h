// Narrows the suspects for one wrong line by many others: a broken rule has a hand in nearly all.
#pragma once

#include "puzzles/check/suspects.h"

// Runs the student on generated cases, for a few seconds at most. At least one suspect remains.
void survey_narrow(Suspects *suspects, const Problem *problem, const Student *student);
