// A file as people save it, streamed in constant memory as clean UTF-8: valid, with no NUL and no
// byte order mark, and with every line end (CRLF, CR or LF) as LF. Read it by lines or by blocks:
//
//     Source *source = source_from_file(file, ENCODING_AUTO);
//     for (char *line; (line = source_line(source));) { ... source_line_number(source) ... }
//     if (source_error(source)) { ... }
//     source_free(source);
#pragma once

#include "base/error.h"
#include "text/encoding.h"

#include <stdio.h>

enum {
    SOURCE_MAX_LINE = 64 * 1024, // bytes, for source_line
};

typedef struct Source Source;

// Never empty, and never ends inside a character; but it may end inside a word.
typedef struct {
    char *text; // NUL-terminated; the caller may change it, and it lasts until the next read
    size_t length;
    long line;  // the line that it starts in, from 1
    bool ascii; // nothing in it needs fold_text, but for letter case
} SourceBlock;

// The file (open in binary mode, and not yet read) or the bytes stay the caller's, and must
// outlive the source. A pipe or terminal is read as its input arrives.
Source *source_from_file(FILE *file, Encoding encoding);
Source *source_from_memory(const void *bytes, size_t size, Encoding encoding);
void source_free(Source *source);

// The next line, without its end; NULL at the end of input or on an error.
// The caller may change it, and it lasts until the next read.
char *source_line(Source *source);

// The number of the line last returned, from 1.
long source_line_number(const Source *source);

// Shows `watch` each line that source_line returns from now on, such as the comments that its
// reader skips.
typedef void SourceWatcher(void *context, const char *line, long number);
void source_watch(Source *source, SourceWatcher *watch, void *context);

// For input whose lines may be of any length. False at the end of input or on an error.
bool source_block(Source *source, SourceBlock *block);

// Why reading stopped, or NULL if it reached the end. All that precedes a fault is read first.
const Error *source_error(const Source *source);
