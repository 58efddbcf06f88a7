#include "text/source.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "text/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    RAW_SIZE = 64 * 1024,
    TEXT_SIZE = 2 * RAW_SIZE, // no encoding more than doubles as UTF-8
};

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

struct Source {
    FILE *file;  // NULL when reading memory
    bool stream; // a pipe or terminal, where waiting for a full buffer would stall
    const char *memory;
    size_t memory_left;
    bool started;
    bool drained;

    Encoding encoding;
    iconv_t converter; // NULL until one is needed
    char *raw;         // bytes read and not yet decoded
    size_t raw_length;
    size_t raw_capacity;
    char *text;
    bool after_return; // the last block ended with CR, so a first LF is its other half
    long lines_ended;
    Error fault; // found while reading ahead; reported once the text before it has been taken
    bool failed;

    SourceBlock unread; // what source_line has left of its block
    Buffer long_line;   // a line that spans blocks
    long line_number;
    SourceWatcher *watch;
    void *watch_context;
};

static Source *source_new(size_t capacity, Encoding encoding) {
    Source *source = memory_new(1, sizeof *source);
    source->encoding = encoding;
    source->raw_capacity = capacity;
    source->raw = memory_new(capacity, 1);
    source->text = memory_new(capacity * (TEXT_SIZE / RAW_SIZE) + 1, 1);
    return source;
}

Source *source_from_file(FILE *file, Encoding encoding) {
    Source *source = source_new(RAW_SIZE, encoding);
    struct stat status;
    source->file = file;
    source->stream = fstat(fileno(file), &status) == 0 && !S_ISREG(status.st_mode);
    return source;
}

Source *source_from_memory(const void *bytes, size_t size, Encoding encoding) {
    Source *source = source_new(size < RAW_SIZE ? size + 1 : RAW_SIZE, encoding);
    source->memory = size > 0 ? bytes : "";
    source->memory_left = size;
    return source;
}

void source_free(Source *source) {
    if (!source) {
        return;
    }
    if (source->converter) {
        iconv_close(source->converter);
    }
    buffer_free(&source->long_line);
    free(source->raw);
    free(source->text);
    free(source);
}

// Like read(2), but 0 is always the end.
static ptrdiff_t read_bytes(Source *source, char *into, size_t room) {
    if (!source->file) {
        size_t size = room < source->memory_left ? room : source->memory_left;
        memcpy(into, source->memory, size);
        source->memory += size;
        source->memory_left -= size;
        return (ptrdiff_t)size;
    }
    if (source->stream) {
        return read(fileno(source->file), into, (unsigned)room);
    }
    size_t size = fread(into, 1, room, source->file);
    return size == 0 && ferror(source->file) ? -1 : (ptrdiff_t)size;
}

static void refill(Source *source) {
    do {
        ptrdiff_t size = read_bytes(source, source->raw + source->raw_length,
                                    source->raw_capacity - source->raw_length);
        if (size < 0) {
            error_set(&source->fault, 0, "text.unreadable",
                      ARGS(TEXT_ARG("cause", strerror(errno))));
        }
        source->drained = size <= 0;
        source->raw_length += size > 0 ? size : 0;
    } while (!source->started && !source->drained && source->raw_length < UTF8_MAX_BYTES);
    if (!source->started) {
        source->encoding = encoding_at_start(source->raw, source->raw_length, source->encoding);
    }
}

// Returns how many raw bytes it turned into `*length` bytes of text.
static size_t convert(Source *source, size_t *length) {
    if (!source->converter) {
        iconv_t converter = iconv_open("UTF-8", encoding_name(source->encoding));
        if ((intptr_t)converter == -1) {
            return *length = 0;
        }
        source->converter = converter;
    }
    char *in = source->raw;
    char *out = source->text;
    size_t left = source->raw_length;
    size_t room = source->raw_capacity * (TEXT_SIZE / RAW_SIZE);
    iconv(source->converter, &in, &left, &out, &room);
    *length = out - source->text;
    return in - source->raw;
}

// Moves what it can from the raw bytes to the block. Returns false if it met a bad byte.
static bool decode(Source *source, SourceBlock *block) {
    size_t size = source->raw_length;
    size_t used = utf8_ascii_prefix(source->raw, size);
    // Until a character tells the encoding, ASCII is passed on; that way the guess has a full
    // sample.
    bool undecided = source->encoding == ENCODING_AUTO;
    if (undecided && used < size && (used == 0 || size < source->raw_capacity) &&
        (size - used >= UTF8_MAX_BYTES || source->drained || source->raw[size - 1] == '\n')) {
        source->encoding = encoding_guess(source->raw, size);
        undecided = false;
    }
    if (undecided || source->encoding == ENCODING_UTF8) {
        size_t wider = undecided ? 0 : utf8_valid_prefix(source->raw + used, size - used);
        block->ascii = wider == 0;
        block->length = used += wider;
        memcpy(source->text, source->raw, used);
    } else {
        used = convert(source, &block->length);
        block->ascii = utf8_ascii_prefix(source->text, block->length) == block->length;
    }
    source->raw_length -= used;
    memmove(source->raw, source->raw + used, source->raw_length);
    return undecided || source->raw_length < (source->drained ? 1 : UTF8_MAX_BYTES);
}

static void unify_line_ends(Source *source, SourceBlock *block) {
    if (block->length == 0) {
        return;
    }
    char *end = block->text + block->length;
    block->text += source->after_return && *block->text == '\n';
    source->after_return = end[-1] == '\r';
    char *from = block->text;
    char *to = from;
    for (char *found; (found = memchr(from, '\r', end - from));) {
        memmove(to, from, found - from);
        to += found - from;
        *to++ = '\n';
        from = found + 1 + (found + 1 < end && found[1] == '\n');
    }
    if (to != from) {
        memmove(to, from, end - from);
    }
    block->length = (to - block->text) + (end - from);
}

// Counted in short runs, whose sums fit a byte, so that the compiler uses vector instructions.
static long count_line_ends(const char *text, size_t length) {
    enum {
        RUN = 240,
    };
    long count = 0;
    for (; length >= RUN; text += RUN, length -= RUN) {
        unsigned char in_run = 0;
        for (int i = 0; i < RUN; i++) {
            in_run = (unsigned char)(in_run + (text[i] == '\n'));
        }
        count += in_run;
    }
    while (length > 0) {
        count += text[--length] == '\n';
    }
    return count;
}

static size_t mark_length(const char *text) {
    size_t length = sizeof BYTE_ORDER_MARK - 1;
    return strncmp(text, BYTE_ORDER_MARK, length) == 0 ? length : 0;
}

static void read_block(Source *source, SourceBlock *block) {
    *block = (SourceBlock){.text = source->text, .line = source->lines_ended + 1};
    refill(source);
    bool valid = decode(source, block);
    unify_line_ends(source, block);
    block->text[block->length] = '\0';
    size_t length = strlen(block->text);
    source->lines_ended += count_line_ends(block->text, length);
    if (length < block->length) {
        error_set(&source->fault, source->lines_ended + 1, "text.binary", NULL);
    } else if (!valid && !source->fault.key) {
        error_set(&source->fault, source->lines_ended + 1, "text.bad_encoding",
                  ARGS(TEXT_ARG("encoding", encoding_name(source->encoding))));
    }
    size_t mark = source->started ? 0 : mark_length(block->text);
    source->started = true;
    block->text += mark;
    block->length = length - mark;
}

bool source_block(Source *source, SourceBlock *block) {
    while (!source->fault.key && !source->drained) {
        read_block(source, block);
        if (block->length > 0) {
            return true;
        }
    }
    source->failed = source->fault.key != NULL;
    return false;
}

char *source_line(Source *source) {
    SourceBlock *unread = &source->unread;
    Buffer *joined = &source->long_line;
    buffer_truncate(joined, 0);
    char *line = NULL;
    while (!line && !source->failed && (unread->length > 0 || source_block(source, unread))) {
        char *end = memchr(unread->text, '\n', unread->length);
        size_t length = end ? (size_t)(end - unread->text) : unread->length;
        if (joined->length + length > SOURCE_MAX_LINE) {
            error_set(&source->fault, source->line_number + 1, "text.line_too_long",
                      ARGS(NUMBER_ARG("limit", SOURCE_MAX_LINE / 1024)));
            source->failed = true;
        } else if (end && joined->length == 0) {
            *end = '\0';
            line = unread->text;
        } else {
            buffer_add_bytes(joined, unread->text, length);
            line = end ? joined->data : NULL;
        }
        unread->text += length + (end != NULL);
        unread->length -= length + (end != NULL);
    }
    if (!line && joined->length > 0) {
        line = joined->data; // the last line has no end
    }
    if (!line || source->failed) {
        return NULL;
    }
    source->line_number++;
    line += mark_length(line); // files joined end to end keep their marks
    if (source->watch) {
        source->watch(source->watch_context, line, source->line_number);
    }
    return line;
}

void source_watch(Source *source, SourceWatcher *watch, void *context) {
    source->watch = watch;
    source->watch_context = context;
}

long source_line_number(const Source *source) {
    return source->line_number;
}

const Error *source_error(const Source *source) {
    return source->failed ? &source->fault : NULL;
}
