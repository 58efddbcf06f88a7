// The start of a played game, for a new table to take up.
#pragma once

#include "table/course.h"

// Adds the past's acts to a journal that has just been dealt, and that `course` has read.
void past_replay(const Past *past, Journal *journal, Course *course);
