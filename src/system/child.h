// Inside src/system: the bare child process of each system, on which process.c builds.
#pragma once

#include "system/process.h"

typedef struct Child Child;

typedef enum {
    CHILD_OUTPUT,
    CHILD_ERRORS,
} ChildStream;

enum {
    CHILD_CLOSED = -1,
};

Child *child_start(const ProcessSpec *spec, Error *error);

// These two never wait. They return the bytes moved, which may be none, or CHILD_CLOSED.
ptrdiff_t child_write(Child *child, const char *bytes, size_t size);
ptrdiff_t child_read(Child *child, ChildStream stream, char *bytes, size_t size);

void child_close_input(Child *child);

// Sleeps until there may be something to read, or room to write, or the child may have ended.
void child_await(Child *child, bool writing, int timeout_ms);

// Fills `status` if it has.
bool child_has_ended(Child *child, ProcessStatus *status);

// Kills its whole group.
void child_free(Child *child);
