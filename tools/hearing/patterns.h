// Examples made from a file of patterns, alone and strung together. docs/hearing.md has the format.
#pragma once

#include "examples.h"

bool patterns_read(Examples *examples, Source *source, Error *error);
