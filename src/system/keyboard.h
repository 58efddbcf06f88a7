// Inside src/system: the bytes of standard input, from which console.c makes lines and keys, and
// the codes that every system sends to the screen.
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

#define ENTER_ALTERNATE_SCREEN "\x1B[?1049h\x1B[H\x1B[2J"
// It is wiped first, for terminals that have no second screen.
#define LEAVE_ALTERNATE_SCREEN "\x1B[0m\x1B[H\x1B[J\x1B[?1049l\x1B[?25h"

// Appends what arrives within the time, which may be nothing. False at the end of input.
bool keyboard_read(Buffer *bytes, int timeout_ms);

void keyboard_discard(void);

// Whether the screen has needed redrawing since the last call.
bool keyboard_take_redraw(void);
