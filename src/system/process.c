#include "system/process.h"

#include "base/memory.h"
#include "system/child.h"
#include "system/clock.h"
#include "system/interrupt.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_LINE = 64 * 1024,
    MAX_ERRORS = 64 * 1024,
    MAX_QUEUE = 16 << 20,
    READ_SIZE = 64 * 1024,
    EXIT_CHECK_MS = 20, // its own children may hold a dead child's pipes open
};

struct Process {
    Child *child;
    Buffer queue;
    size_t sent; // of the queue
    bool input_ending;
    bool input_closed;
    Buffer output;
    bool output_closed;
    bool skipping_line;
    Buffer errors;
};

Process *process_start(const ProcessSpec *spec, Error *error) {
    Child *child = child_start(spec, error);
    if (!child) {
        return NULL;
    }
    Process *process = memory_new(1, sizeof *process);
    process->child = child;
    return process;
}

void process_free(Process *process) {
    if (process) {
        child_free(process->child);
        buffer_free(&process->queue);
        buffer_free(&process->output);
        buffer_free(&process->errors);
        free(process);
    }
}

static void drop_front(Buffer *buffer, size_t count) {
    if (count > 0) {
        memmove(buffer->data, buffer->data + count, buffer->length - count);
        buffer_truncate(buffer, buffer->length - count);
    }
}

static void feed(Process *process) {
    Buffer *queue = &process->queue;
    ptrdiff_t written = 1;
    while (!process->input_closed && written > 0 && process->sent < queue->length) {
        written =
            child_write(process->child, queue->data + process->sent, queue->length - process->sent);
        process->sent = written == CHILD_CLOSED ? queue->length : process->sent + written;
    }
    if (process->sent >= queue->length / 2) {
        drop_front(queue, process->sent);
        process->sent = 0;
    }
    if (!process->input_closed &&
        (written == CHILD_CLOSED || (process->input_ending && queue->length == 0))) {
        child_close_input(process->child);
        process->input_closed = true;
    }
}

// Moves what can move at once, in both directions. Returns whether anything was read.
static bool exchange(Process *process) {
    feed(process);
    char bytes[READ_SIZE];
    ptrdiff_t errors = child_read(process->child, CHILD_ERRORS, bytes, sizeof bytes);
    if (errors > 0) {
        buffer_add_bytes(&process->errors, bytes, errors);
        buffer_truncate(&process->errors, MAX_ERRORS);
    }
    ptrdiff_t output = child_read(process->child, CHILD_OUTPUT, bytes, sizeof bytes);
    if (output > 0) {
        buffer_add_bytes(&process->output, bytes, output);
    }
    process->output_closed = output == CHILD_CLOSED;
    return output > 0 || errors > 0;
}

// False, without waiting, once the deadline has passed.
static bool await(Process *process, int64_t deadline) {
    int64_t left = deadline - clock_now_ms();
    if (left > 0) {
        child_await(process->child, process->queue.length > 0,
                    left < EXIT_CHECK_MS ? (int)left : EXIT_CHECK_MS);
    }
    return left > 0;
}

bool process_send(Process *process, const void *bytes, size_t size) {
    if (process->input_closed || process->queue.length - process->sent > MAX_QUEUE) {
        return false;
    }
    buffer_add_bytes(&process->queue, bytes, size);
    feed(process);
    return !process->input_closed;
}

void process_close_input(Process *process) {
    process->input_ending = true;
    feed(process);
}

// Looks for a line in what has been read already.
static ProcessRead take_line(Process *process, Buffer *line) {
    Buffer *output = &process->output;
    while (output->length > 0) {
        const char *end = memchr(output->data, '\n', output->length);
        size_t length = end ? (size_t)(end - output->data) : output->length;
        bool skipped = process->skipping_line;
        bool too_long = length > MAX_LINE;
        if (!skipped && !too_long) {
            if (!end && !process->output_closed) {
                break;
            }
            buffer_truncate(line, 0);
            buffer_add_bytes(line, output->data,
                             length - (length > 0 && output->data[length - 1] == '\r'));
        }
        drop_front(output, length + (end != NULL));
        process->skipping_line = !end;
        if (!skipped) {
            return too_long ? PROCESS_LONG_LINE : PROCESS_LINE;
        }
    }
    return process->output_closed ? PROCESS_CLOSED : PROCESS_SILENT;
}

ProcessRead process_read_line(Process *process, Buffer *line, int timeout_ms) {
    int64_t deadline = clock_now_ms() + timeout_ms;
    ProcessRead found = take_line(process, line);
    while (found == PROCESS_SILENT) {
        exchange(process);
        found = take_line(process, line);
        if (found == PROCESS_SILENT && (interrupt_requested() || !await(process, deadline))) {
            break;
        }
    }
    return found;
}

// Collects output until the child ends; with no limit, drops it instead.
static ProcessStatus run_to_end(Process *process, int timeout_ms, const size_t *output_limit) {
    int64_t deadline = clock_now_ms() + timeout_ms;
    while (!interrupt_requested()) {
        ProcessStatus status;
        bool ended = child_has_ended(process->child, &status);
        bool flowing = exchange(process);
        if (!output_limit) {
            buffer_truncate(&process->output, 0);
        } else if (process->output.length > *output_limit) {
            return (ProcessStatus){PROCESS_FLOODED, 0};
        }
        if (ended && !flowing) {
            return status;
        }
        if (!ended && !await(process, deadline)) {
            return (ProcessStatus){PROCESS_TIMED_OUT, 0};
        }
        if (ended && clock_now_ms() > deadline + EXIT_CHECK_MS) {
            return status; // it left a child behind that keeps writing
        }
    }
    return (ProcessStatus){PROCESS_INTERRUPTED, 0};
}

const char *process_errors(const Process *process) {
    return buffer_text(&process->errors);
}

ProcessStatus process_wait(Process *process, int timeout_ms) {
    return run_to_end(process, timeout_ms, NULL);
}

bool process_run(const ProcessSpec *spec, const ProcessJob *job, ProcessResult *result,
                 Error *error) {
    *result = (ProcessResult){0};
    Process *process = process_start(spec, error);
    if (!process) {
        return false;
    }
    process_send(process, job->input, job->input_size);
    process_close_input(process);
    result->status = run_to_end(process, job->timeout_ms, &job->output_limit);
    result->output = process->output;
    result->errors = process->errors;
    process->output = process->errors = (Buffer){0};
    process_free(process);
    return true;
}
