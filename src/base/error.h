// A failure with its place, kept as a catalogue key so that each reader gets their own language.
#pragma once

#include "base/args.h"

#include <stdbool.h>

enum {
    ERROR_MAX_ARGS = 6,
    ERROR_TEXT_SIZE = 256,
};

// A flat value that owns its texts, so it can be copied and outlive its cause.
typedef struct {
    const char *key; // a string literal; NULL while nothing has failed
    long line;       // from 1, or 0 if the failure has no line
    Arg args[ERROR_MAX_ARGS];
    char texts[ERROR_MAX_ARGS][ERROR_TEXT_SIZE];
} Error;

// Fills `error`, shortening long texts. Returns false, for `return error_set(...)`.
bool error_set(Error *error, long line, const char *key, const Arg *args);

// The error's arguments as a list that points into it.
const Arg *error_args(const Error *error, Arg list[static ERROR_MAX_ARGS + 1]);
