// The plain form of what people type, for matching and parsing; never for display.
#pragma once

#include "base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

// Appends `text` in lower case and NFKC, less invisible characters, with tabs as spaces and with
// curly quotes, dashes and Chinese punctuation as ASCII: “３号，Ｓeer。” becomes "3号,seer."
// Line feeds stay where they are.
void fold_text(Buffer *out, const char *text, size_t length);

bool fold_equal(const char *a, const char *b);

// A whole decimal number from `min` to `max`: an optional sign, digits of any width, nothing else.
bool fold_number(const char *text, long long min, long long max, long long *number);

// Likewise from 0 to 2^64 - 1, for seeds.
bool fold_unsigned(const char *text, uint64_t *number);
