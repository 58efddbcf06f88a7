// The lines of an output, looked at where they lie. A student's may hold any bytes at all.
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

enum {
    NO_MINUTE = -1,
};

// Without its line feed. `text` is NULL for the line after the last.
typedef struct {
    const char *text;
    size_t length;
} OutputLine;

typedef struct {
    const char *at;
    const char *end;
} OutputLines;

static inline OutputLines lines_of(const Buffer *text) {
    return (OutputLines){buffer_text(text), buffer_text(text) + text->length};
}

OutputLine lines_next(OutputLines *lines);

// The line with this index, from 0.
OutputLine lines_at(const Buffer *text, size_t index);

// Without blanks and carriage returns at its end.
OutputLine line_trimmed(OutputLine line);

bool line_equals(OutputLine a, OutputLine b);
bool line_starts_with(OutputLine line, const char *start);

// How many bytes the two begin with alike.
size_t line_common_start(OutputLine a, OutputLine b);

// Whether they have the same letters and digits, capitals aside.
bool line_differs_only_in_spelling(OutputLine a, OutputLine b);

// Where the words first stand in the line, or NULL.
const char *line_find(OutputLine line, const char *words);

// The time of a line that starts like "012:40", in minutes; else NO_MINUTE.
int line_minute(OutputLine line);
