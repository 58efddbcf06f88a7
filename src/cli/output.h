// What commands write. Results go to standard output, which is checked once, when the command
// returns; notes and errors go to standard error. Each sentence gets its line break here.
#pragma once

#include "cli/call.h"

#include <stdio.h>

void output_line(const Call *call, const char *key, const Arg *args);
void output_note(const Call *call, const char *key, const Arg *args);

// "gavel: SENTENCE". Returns STATUS_FAILED.
Status output_fail(const Call *call, const char *key, const Arg *args);

// "FILE:LINE: SENTENCE", or "FILE: ..." with no line, or "gavel: ..." for a NULL file.
// Returns STATUS_FAILED.
Status output_error(const Call *call, const char *file, const Error *error);

// The same two, for chains of checks. The first returns false; the second speaks only if
// `succeeded` is false, and returns it.
bool output_refuse(const Call *call, const char *key, const Arg *args);
bool output_unless(const Call *call, const char *file, bool succeeded, const Error *error);

// Writes the buffer to standard output and empties it. False once writing has failed: stop then.
bool output_flush(Buffer *text);

// A file for results; "-" is standard output. Both tell the user when they fail.
FILE *output_open(const Call *call, const char *path);
bool output_close(const Call *call, const char *path, FILE *file);

// Flushes standard output after a command. Returns `status`, unless writing has failed.
Status output_finish(const Call *call, Status status);

typedef enum {
    STYLE_PLAIN,
    STYLE_BOLD,
    STYLE_DIM,
    STYLE_RED,
    STYLE_GREEN,
} Style;

// The code that starts a style on this stream; "" where there should be no colour.
const char *output_style(FILE *stream, Style style);
