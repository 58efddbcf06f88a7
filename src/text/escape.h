// Keeps users' text as mere text wherever it is written. Each function appends to `out`.
#pragma once

#include "base/buffer.h"

// Replaces control codes, line breaks and damaged bytes.
void escape_terminal(Buffer *out, const char *text);

// For HTML or SVG content, and for quoted attributes.
void escape_html(Buffer *out, const char *text);

// One CSV field, quoted if need be, that no spreadsheet takes for a formula.
void escape_csv(Buffer *out, const char *text);
