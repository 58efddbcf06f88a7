// What a crashed program's standard error says went wrong, in a student's terms.
#pragma once

#include "base/buffer.h"

// A catalogue key, or NULL if the report names nothing that is known here.
const char *cause_in_report(const Buffer *report);

// How much of the report is worth quoting. A sanitizer calls an abort a signal "on unknown
// address", and the C++ library's own assertions name only its insides.
size_t cause_worth_quoting(const Buffer *report);
