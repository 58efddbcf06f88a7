// Walking through UTF-8 that may be damaged.
#pragma once

#include "base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    UTF8_MAX_BYTES = 4,
    UTF8_REPLACEMENT = 0xFFFD,
};

// Takes the character at `*text`, which is before `end`. A bad byte gives UTF8_REPLACEMENT.
int32_t utf8_next(const char **text, const char *end);

void utf8_add(Buffer *out, int32_t character);

// The number of characters (code points) in valid UTF-8.
size_t utf8_count(const char *text);

// How many of the first bytes are ASCII; how many are whole, valid characters.
size_t utf8_ascii_prefix(const char *text, size_t length);
size_t utf8_valid_prefix(const char *text, size_t length);

// Control codes, line separators and the marks that reorder text: what must not reach a screen.
bool utf8_is_control(int32_t character);
