// Finds the debugging aids that students forget to take out: freopen and system("pause").
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

// Line numbers, or 0 for none.
typedef struct {
    long redirection; // of standard input or output to a file
    long pause;
    long package; // in Java; see java_copy
} Leftovers;

// In C, C++, Java or Python. What a comment or an #if sets aside does not count.
Leftovers leftovers_in_source(const char *source, bool python);

// Whether a compiled program links to freopen. False if the file cannot be read.
bool leftovers_links_freopen(const char *path);
