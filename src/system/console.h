// The user's terminal. Whatever is changed here is put back when the program ends or is suspended.
#pragma once

#include "base/buffer.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    CONSOLE_NO_TIMEOUT = -1,
};

// Keys that are no characters.
enum {
    CONSOLE_KEY_UP = -1,
    CONSOLE_KEY_DOWN = -2,
    CONSOLE_KEY_RIGHT = -3,
    CONSOLE_KEY_LEFT = -4,
    CONSOLE_KEY_HOME = -5,
    CONSOLE_KEY_END = -6,
    CONSOLE_KEY_DELETE = -7,
};

typedef struct {
    int columns;
    int rows;
} ConsoleSize;

typedef enum {
    CONSOLE_LINE,
    CONSOLE_KEY,
    CONSOLE_REDRAW, // the window changed size, or the program was suspended; only when reading keys
    CONSOLE_TIMEOUT,     // what has been typed so far is kept for the next call
    CONSOLE_END,         // of input
    CONSOLE_INTERRUPTED, // see interrupt_catch
} ConsoleRead;

// Call first: the standard streams then carry UTF-8 and colour codes, with line ends untouched.
void console_start(void);

bool console_is_terminal(FILE *stream);

// A terminal that obeys cursor codes.
static inline bool console_is_capable(FILE *stream) {
    const char *kind = getenv("TERM");
    return console_is_terminal(stream) && !(kind && strcmp(kind, "dumb") == 0);
}

// A capable terminal, and NO_COLOR is not set.
bool console_has_colour(FILE *stream);

// 80 by 24 if the stream is no terminal.
ConsoleSize console_size(FILE *stream);

// Whether the window was opened for this program, by a double click, and closes with it.
bool console_closes_at_exit(void);

// Raw input comes key by key and is not shown. Does nothing unless standard input is a terminal.
void console_set_raw(bool raw);

// The screen with no scrollback. Does nothing unless standard output is a capable terminal.
void console_set_alternate_screen(bool alternate);

// Flushes standard output, then replaces `line` with the next line of standard input: clean UTF-8,
// without its end, cut at 64 KiB. Do not mix this with other ways of reading standard input.
ConsoleRead console_read_line(Buffer *line, int timeout_ms);

// Flushes standard output, then reads one character of raw input. Enter is '\n', Backspace '\b',
// Escape 0x1B, and Ctrl with a letter 1 to 26. Special keys not named above are skipped.
ConsoleRead console_read_key(int32_t *key, int timeout_ms);

// Forgets what was typed ahead on a terminal. Piped input is kept.
void console_discard_input(void);

// Whether Ctrl-Z has suspended the program since the last call.
bool console_take_suspension(void);
