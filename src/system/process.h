// Other programs: students' solutions, compilers, agents, the voice. A child runs in a group of its
// own, and the whole group ends when it is freed or when Gavel ends. No call blocks past its time.
// Different threads may use different processes.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#include <stdint.h>

typedef struct {
    const char *const *arguments; // the program, looked up on the PATH, its arguments, then NULL
    const char *shell_command;    // or, in their place, a line for the system's shell
    const char *folder;           // where it runs; NULL for here
    bool shows_errors;            // its standard error is ours, instead of being collected
    size_t memory_limit;          // bytes, where the system can enforce it; 0 for no limit
} ProcessSpec;

typedef enum {
    PROCESS_EXITED,      // `code` is its exit status
    PROCESS_CRASHED,     // `code` is the signal, or Windows' exception; see process_crash_key
    PROCESS_TIMED_OUT,   // it is still running
    PROCESS_FLOODED,     // it wrote more than was allowed
    PROCESS_INTERRUPTED, // Gavel got Ctrl-C (see interrupt.h)
} ProcessEnding;

typedef struct {
    ProcessEnding ending;
    int code;
} ProcessStatus;

// The catalogue key of a crash's cause, in a few words. Its sentence may use {code}.
const char *process_crash_key(int code);

// One whole run.

typedef struct {
    const char *input;
    size_t input_size;
    int timeout_ms;
    size_t output_limit; // bytes
} ProcessJob;

typedef struct {
    ProcessStatus status;
    Buffer output;
    Buffer errors; // the first 64 KiB
} ProcessResult;

// False if the program cannot be started. Free the result either way.
bool process_run(const ProcessSpec *spec, const ProcessJob *job, ProcessResult *result,
                 Error *error);

static inline void process_result_free(ProcessResult *result) {
    buffer_free(&result->output);
    buffer_free(&result->errors);
}

// A conversation.

typedef struct Process Process;

typedef enum {
    PROCESS_LINE,
    PROCESS_SILENT,    // no whole line came in time; a part of one is kept for the next call
    PROCESS_LONG_LINE, // over 64 KiB; the rest of that line will be skipped
    PROCESS_CLOSED,    // no more will come
} ProcessRead;

// NULL if the program cannot be started.
Process *process_start(const ProcessSpec *spec, Error *error);

// Queues input, which flows during this and later calls. False once the child has stopped taking
// it: its input is closed, or 16 MiB are waiting.
bool process_send(Process *process, const void *bytes, size_t size);

// The child sees the end of its input after what is queued.
void process_close_input(Process *process);

// Replaces `line` with the next line of output, without its end. A time-out of 0 only looks.
ProcessRead process_read_line(Process *process, Buffer *line, int timeout_ms);

// Waits for the child to end, dropping its output. A time-out of 0 only looks.
ProcessStatus process_wait(Process *process, int timeout_ms);

// The start of what it has written to standard error, if that is collected.
const char *process_errors(const Process *process);

// Kills whatever still runs. Takes NULL.
void process_free(Process *process);
