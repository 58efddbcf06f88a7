#include "text/fold.h"

#include "text/utf8.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

// What NFKC leaves alone but people mean as ASCII.
static int32_t plain_punctuation(int32_t character) {
    static const struct {
        int32_t first, last;
        char plain;
    } MARKS[] = {
        {'\t', '\t', ' '},   {U'‐', U'―', '-'},   {U'−', U'−', '-'},   {U'‘', U'‛', '\''},
        {U'“', U'‟', '"'},   {U'「', U'』', '"'}, {U'、', U'、', ','}, {U'。', U'。', '.'},
        {U'【', U'【', '['}, {U'】', U'】', ']'}, {U'〔', U'〔', '['}, {U'〕', U'〕', ']'},
    };
    for (size_t i = 0; i < sizeof MARKS / sizeof *MARKS; i++) {
        if (character >= MARKS[i].first && character <= MARKS[i].last) {
            return MARKS[i].plain;
        }
    }
    return character;
}

static void fold_ascii(Buffer *out, const char *text, size_t length) {
    buffer_add_bytes(out, text, length);
    char *added = out->data + out->length - length;
    for (size_t i = 0; i < length; i++) {
        char lower = (char)(added[i] | (added[i] >= 'A' && added[i] <= 'Z' ? 0x20 : 0));
        added[i] = (char)(lower == '\t' ? ' ' : lower);
    }
}

static void fold_unicode(Buffer *out, const char *text, size_t length) {
    utf8proc_uint8_t *mapped = NULL;
    ptrdiff_t size = utf8proc_map((const utf8proc_uint8_t *)text, (ptrdiff_t)length, &mapped,
                                  UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                      UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
    const char *next = size < 0 ? text : (const char *)mapped; // damaged text is left unmapped
    for (const char *end = next + (size < 0 ? length : (size_t)size); next < end;) {
        utf8_add(out, plain_punctuation(utf8_next(&next, end)));
    }
    free(mapped);
}

// The length of the run of non-ASCII characters from `text[start]` on. A very long one is cut,
// because normalising a pile of accents takes quadratic time.
static size_t unicode_run(const char *text, size_t start, size_t length) {
    enum {
        MAX_RUN = 512,
    };
    const char *next = text + start;
    do {
        utf8_next(&next, text + length);
    } while (next < text + length && (*next & 0x80) && next - text < MAX_RUN);
    return next - text;
}

void fold_text(Buffer *out, const char *text, size_t length) {
    for (size_t ascii; (ascii = utf8_ascii_prefix(text, length)) < length;) {
        size_t base = ascii > 0; // the letter before may take an accent
        fold_ascii(out, text, ascii - base);
        text += ascii - base;
        length -= ascii - base;
        size_t run = unicode_run(text, base, length);
        fold_unicode(out, text, run);
        text += run;
        length -= run;
    }
    fold_ascii(out, text, length);
}

bool fold_equal(const char *a, const char *b) {
    Buffer folded[2] = {{0}};
    fold_text(&folded[0], a, strlen(a));
    fold_text(&folded[1], b, strlen(b));
    bool equal = strcmp(buffer_text(&folded[0]), buffer_text(&folded[1])) == 0;
    buffer_free(&folded[0]);
    buffer_free(&folded[1]);
    return equal;
}

static bool read_ascii_number(const char *text, bool *negative, uint64_t *magnitude) {
    *negative = *text == '-';
    text += *text == '-' || *text == '+';
    *magnitude = 0;
    do {
        if (*text < '0' || *text > '9' || __builtin_mul_overflow(*magnitude, 10, magnitude) ||
            __builtin_add_overflow(*magnitude, *text - '0', magnitude)) {
            return false;
        }
    } while (*++text);
    return true;
}

static bool read_number(const char *text, bool *negative, uint64_t *magnitude) {
    size_t length = strlen(text);
    if (utf8_ascii_prefix(text, length) == length) {
        return read_ascii_number(text, negative, magnitude);
    }
    Buffer folded = {0};
    fold_text(&folded, text, length);
    bool valid = read_ascii_number(buffer_text(&folded), negative, magnitude);
    buffer_free(&folded);
    return valid;
}

bool fold_number(const char *text, long long min, long long max, long long *number) {
    bool negative;
    uint64_t magnitude;
    if (!read_number(text, &negative, &magnitude) || magnitude > LLONG_MAX) {
        return false;
    }
    long long value = negative ? -(long long)magnitude : (long long)magnitude;
    if (value < min || value > max) {
        return false;
    }
    *number = value;
    return true;
}

bool fold_unsigned(const char *text, uint64_t *number) {
    bool negative;
    uint64_t magnitude;
    if (!read_number(text, &negative, &magnitude) || negative) {
        return false;
    }
    *number = magnitude;
    return true;
}
