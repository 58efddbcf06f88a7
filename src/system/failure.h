// The system's errors, in the reader's language.
#pragma once

#include "base/error.h"

// The {cause} of a sentence, from a value of errno. Rare causes are in the system's own words.
Arg failure_cause(int error_number);

// Whether a write failed only because its reader has gone away.
bool failure_is_closed_pipe(int error_number);

// Fills the key's {path} and, from errno, its {cause}. Returns false.
bool failure_set(Error *error, const char *key, const char *path);
