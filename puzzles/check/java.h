// What a judge's web form makes of a student's Java text.
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

// Appends the code, line for line, without its package and, for `leetcode`, with the implicit
// imports. Returns the line of the package, or 0.
long java_copy(Buffer *copy, const char *code, bool leetcode);

// Appends the class to run: Solution for `leetcode`, else the public one, else Main.
void java_class_name(Buffer *name, const char *code, bool leetcode);
