#include "json/writer.h"

#include "base/memory.h"
#include "text/catalog.h"
#include "json/forms.h"

#include <stdarg.h>
#include <string.h>

enum {
    NUMBER_SIZE = 20,
    ESCAPE_SIZE = sizeof "\\u001F" - 1,
};

// Where up to `size` bytes may be put, before `finish`. The pieces are too short to afford a call.
static inline char *reserve(Buffer *out, size_t size) {
    if (out->length + size >= out->capacity) {
        out->data = memory_grow(out->data, &out->capacity, out->length + size + 1, 1);
    }
    return out->data + out->length;
}

static inline void finish(Buffer *out, char *end) {
    *end = '\0';
    out->length = (size_t)(end - out->data);
}

static void add_number(Buffer *out, uint64_t number) {
    char *end = reserve(out, NUMBER_SIZE) + 1;
    for (uint64_t rest = number; rest /= 10;) {
        end++;
    }
    for (char *digit = end; digit > out->data + out->length; number /= 10) {
        *--digit = (char)('0' + number % 10);
    }
    finish(out, end);
}

static void add_string(Buffer *out, const char *text) {
    char *at = reserve(out, ESCAPE_SIZE * strlen(text) + strlen("\"\""));
    *at++ = '"';
    for (; *text; text++) {
        if ((unsigned char)*text < ' ') {
            at += snprintf(at, ESCAPE_SIZE + 1, "\\u%04X", (unsigned)*text);
            continue;
        }
        if (*text == '"' || *text == '\\') {
            *at++ = '\\';
        }
        *at++ = *text;
    }
    *at++ = '"';
    finish(out, at);
}

void capitalize(char *words) {
    if (*words >= 'a' && *words <= 'z') {
        *words = (char)(*words - 'a' + 'A');
    }
}

static void add_seats(Buffer *out, Seats seats) {
    const char *before = "[";
    FOR_EACH_SEAT (seat, seats & ~seat_bit(NO_SEAT)) {
        buffer_add(out, before);
        add_number(out, seat);
        before = ",";
    }
    buffer_add(out, *before == '[' ? "[]" : "]");
}

static void add_and_free(Buffer *out, Buffer *text) {
    add_string(out, buffer_text(text));
    buffer_free(text);
}

static void add_value(Buffer *out, char kind, va_list *values) {
    if (kind == 'b') {
        buffer_add(out, va_arg(*values, int) ? "true" : "false");
    } else if (kind == 'd' || kind == 'l') {
        add_number(out, kind == 'd' ? va_arg(*values, unsigned) : va_arg(*values, uint64_t));
    } else if (kind == 's') {
        const char *text = va_arg(*values, const char *);
        text ? add_string(out, text) : buffer_add(out, "null");
    } else if (kind == 'r') {
        buffer_add(out, buffer_text(va_arg(*values, const Buffer *)));
    } else if (kind == 'L') {
        size_t first = out->length + strlen("\"");
        add_string(out, va_arg(*values, const char *));
        capitalize(out->data + first);
    } else if (kind == 'S') {
        add_seats(out, va_arg(*values, Seats));
    } else if (kind == 't') {
        add_and_free(out, va_arg(*values, Buffer *));
    } else if (kind == 'k') {
        Lang lang = va_arg(*values, Lang);
        const char *key = va_arg(*values, const char *);
        Buffer text = {0};
        catalog_format(&text, lang, key, va_arg(*values, const Arg *));
        add_and_free(out, &text);
    } else {
        buffer_add_json_line(out, va_arg(*values, json_t *));
        buffer_truncate(out, out->length - 1);
    }
}

void write_json(Buffer *out, const char *pattern, ...) {
    size_t size = strlen(",") + strlen(pattern);
    char *at = reserve(out, size);
    if (out->length > 0 && at[-1] != '{' && at[-1] != '[' && at[-1] != ':' && *pattern != '}' &&
        *pattern != ']') {
        *at++ = ',';
    }
    va_list values;
    va_start(values, pattern);
    for (; *pattern; pattern++) {
        if (*pattern == '%') {
            finish(out, at);
            add_value(out, *++pattern, &values);
            at = reserve(out, size);
        } else {
            *at++ = (char)(*pattern == '\'' ? '"' : *pattern);
        }
    }
    va_end(values);
    finish(out, at);
}

void write_sentence(Buffer *out, Buffer *text) {
    if (text->length > 0) {
        write_json(out, "%t", text);
    }
    buffer_free(text);
}
