// Which line of a student's file his program had reached when it crashed or hung.
#pragma once

#include "puzzles/check/student.h"

// As a sanitizer, Java or Python reports it, or 0.
long whereabouts_in_report(const Student *student, const Buffer *report);

// After a second on this input, or 0 if that cannot be told.
long whereabouts_of_hang(const Student *student, const Buffer *input);
