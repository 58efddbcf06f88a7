// The files that commands read, opened as clean text in the encoding that the user asked for.
#pragma once

#include "cli/call.h"
#include "text/source.h"

typedef struct {
    const char *name; // for output_error: the path, or "<stdin>"
    Source *source;
    bool is_terminal; // someone is about to type or paste it
    FILE *file;
} Input;

// "-" or NULL is standard input. Tells the user if it fails.
bool input_open(const Call *call, const char *path, Input *input);
void input_close(Input *input);

// Calls `read` for each operand, or for standard input if there is none, and goes on after a bad
// file. Returns the worst status.
Status input_each(const Call *call, Status (*read)(const Call *call, Input *input, void *context),
                  void *context);
