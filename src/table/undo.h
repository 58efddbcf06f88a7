// Inside the table: how far back an undo may go. Neither whether it may, nor where it lands, tells
// anyone a secret.
#pragma once

#include "table/course.h"

// Each gives the number of journal entries to keep, or 0 if it may not be done.
size_t undo_step_point(const Course *course);
size_t undo_night_point(const Course *course);
