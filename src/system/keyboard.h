// Inside src/system: the bytes of standard input, from which console.c makes lines.
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

// Appends what arrives within the time, which may be nothing. False at the end of input.
bool keyboard_read(Buffer *bytes, int timeout_ms);

void keyboard_discard(void);

// Whether the screen has needed redrawing since the last call.
bool keyboard_take_redraw(void);
