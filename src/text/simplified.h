// Traditional Chinese read as simplified, for matching; never for display.
#pragma once

#include "base/buffer.h"

#include <stdint.h>

// The character itself if it has no other form, or is not among those of traditional.txt.
int32_t simplified_character(int32_t character);

void simplified_add(Buffer *out, const char *text);
