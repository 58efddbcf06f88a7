#include "cli/output.h"

#include "system/console.h"
#include "system/failure.h"
#include "text/escape.h"

#include <errno.h>
#include <string.h>

static void write_line(FILE *stream, Buffer *text) {
    if (stream == stderr) {
        fflush(stdout); // keeps the two in order where they share a screen or a file
    }
    buffer_add_char(text, '\n');
    fwrite(text->data, 1, text->length, stream);
    fflush(stderr); // Windows buffers it
    buffer_free(text);
}

void output_line(const Call *call, const char *key, const Arg *args) {
    Buffer text = {0};
    catalog_format(&text, call->lang, key, args);
    write_line(stdout, &text);
}

void output_note(const Call *call, const char *key, const Arg *args) {
    Buffer text = {0};
    catalog_format(&text, call->lang, key, args);
    write_line(stderr, &text);
}

Status output_fail(const Call *call, const char *key, const Arg *args) {
    Error error;
    error_set(&error, 0, key, args);
    return output_error(call, NULL, &error);
}

Status output_error(const Call *call, const char *file, const Error *error) {
    Buffer text = {0};
    escape_terminal(&text, file ? file : "gavel");
    if (file && error->line > 0) {
        buffer_printf(&text, ":%ld", error->line);
    }
    buffer_add(&text, ": ");
    catalog_format_error(&text, call->lang, error);
    write_line(stderr, &text);
    return STATUS_FAILED;
}

bool output_refuse(const Call *call, const char *key, const Arg *args) {
    output_fail(call, key, args);
    return false;
}

bool output_unless(const Call *call, const char *file, bool succeeded, const Error *error) {
    if (!succeeded) {
        output_error(call, file, error);
    }
    return succeeded;
}

bool output_flush(Buffer *text) {
    fwrite(buffer_text(text), 1, text->length, stdout);
    buffer_truncate(text, 0);
    return !ferror(stdout);
}

FILE *output_open(const Call *call, const char *path) {
    FILE *file = strcmp(path, "-") == 0 ? stdout : fopen(path, "wb");
    if (!file) {
        output_fail(call, "cli.cannot_write", ARGS(TEXT_ARG("path", path), failure_cause(errno)));
    }
    return file;
}

// 0, or the errno of a failed write.
static int write_failure(FILE *file) {
    if (ferror(file)) {
        fputc('\n', file); // the cause has long left errno; flushing one more byte brings it back
    }
    errno = EIO;
    return fflush(file) == 0 && !ferror(file) ? 0 : errno;
}

bool output_close(const Call *call, const char *path, FILE *file) {
    if (file == stdout) {
        return !ferror(file); // output_finish reports it
    }
    int failure = write_failure(file);
    if (fclose(file) != 0 && failure == 0) {
        failure = errno;
    }
    if (failure != 0) {
        output_fail(call, "cli.cannot_write", ARGS(TEXT_ARG("path", path), failure_cause(failure)));
    }
    return failure == 0;
}

Status output_finish(const Call *call, Status status) {
    int failure = write_failure(stdout);
    if (failure == 0 || failure_is_closed_pipe(failure)) {
        return status; // a reader that has gone away wanted no more, which is no error
    }
    output_fail(call, "cli.cannot_print", ARGS(failure_cause(failure)));
    clearerr(stdout);
    return STATUS_FAILED;
}

const char *output_style(FILE *stream, Style style) {
    static const char *const CODES[] = {[STYLE_PLAIN] = "\x1B[0m",
                                        [STYLE_BOLD] = "\x1B[1m",
                                        [STYLE_DIM] = "\x1B[2m",
                                        [STYLE_RED] = "\x1B[31m",
                                        [STYLE_GREEN] = "\x1B[32m"};
    return console_has_colour(stream) ? CODES[style] : "";
}
