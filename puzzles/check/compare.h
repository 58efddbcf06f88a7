// Holds a student's output against ours, keeping wrong answers apart from stray white space.
#pragma once

#include "puzzles/check/lines.h"

// From the mildest up.
typedef enum {
    FAULT_NONE,
    FAULT_LAYOUT, // the words are right, but a line ends in blanks or is empty
    FAULT_WRONG,
    FAULT_CRASH,
    FAULT_HANG,
    FAULT_FLOOD,
} Fault;

// What is worth a remark but is no fault.
typedef enum {
    HABIT_CRLF = 1 << 0,
    HABIT_NO_LAST_NEWLINE = 1 << 1,
    HABIT_BLANK_LINES_AT_END = 1 << 2,
    HABIT_WINDOWS_MORALE = 1 << 3,
    HABIT_PAUSE = 1 << 4,
} Habit;

typedef struct {
    Fault fault;       // none, layout or wrong
    size_t our_line;   // where the first such fault is, from 0
    size_t their_line; // further on than ours if they print blank lines
    unsigned habits;
} Comparison;

// `windows` is `ours` with Windows' rounding of morale, or empty where there is no morale.
Comparison compare_output(const Buffer *theirs, const Buffer *ours, const Buffer *windows);
