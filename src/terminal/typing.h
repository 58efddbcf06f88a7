// The line being typed, and the keys that edit it. Readline and libedit are not used: the Windows
// console needs the same editor, and Debian has neither for it.
#pragma once

#include "base/buffer.h"

#include <stdint.h>

typedef struct {
    Buffer text;
    size_t behind; // how many of its bytes follow the cursor
} Typing;

// Replaces the line, and puts the cursor at its end.
void typing_set(Typing *typing, const char *text);

// A key of console_read_key. One that means nothing here is ignored.
void typing_press(Typing *typing, int32_t key);

// Appends as much around the cursor as fits in the columns. Returns how many of those it takes
// after the cursor.
int typing_window(const Typing *typing, int columns, Buffer *out);
