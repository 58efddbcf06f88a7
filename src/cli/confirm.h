// A question that a command puts to its user, on standard error.
#pragma once

#include "cli/call.h"

typedef enum {
    ANSWERED_NOTHING, // an empty line, or the end of input
    ANSWERED_YES,
    ANSWERED_NO,
} YesOrNo;

// Whether a person is at a terminal.
bool confirm_is_possible(void);

// Asks again after a word that is neither.
YesOrNo confirm_ask(const Call *call, const char *key, const Arg *args);
