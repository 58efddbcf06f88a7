#include "room/json_writer.h"

#include "agents/json.h"
#include "text/catalog.h"

#include <stdarg.h>
#include <string.h>

static void add_number(Buffer *out, int64_t number) {
    char digits[24];
    char *first = digits + sizeof digits;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do {
        *--first = (char)('0' + rest % 10);
    } while (rest /= 10);
    if (number < 0) {
        *--first = '-';
    }
    buffer_add_bytes(out, first, (size_t)(digits + sizeof digits - first));
}

static void add_string(Buffer *out, const char *text) {
    static const char SPECIAL[] = "\"\\\b\f\n\r\t";
    buffer_add_char(out, '"');
    for (;; text++) {
        const char *start = text;
        while ((unsigned char)*text >= ' ' && *text != '"' && *text != '\\') {
            text++;
        }
        buffer_add_bytes(out, start, (size_t)(text - start));
        if (!*text) {
            break;
        }
        const char *special = strchr(SPECIAL, *text);
        if (special) {
            buffer_printf(out, "\\%c", "\"\\bfnrt"[special - SPECIAL]);
        } else {
            buffer_printf(out, "\\u%04X", (unsigned)*text);
        }
    }
    buffer_add_char(out, '"');
}

void capitalize(char *words) {
    if (*words >= 'a' && *words <= 'z') {
        *words = (char)(*words - 'a' + 'A');
    }
}

static void add_seats(Buffer *out, Seats seats) {
    seats &= ~seat_bit(NO_SEAT);
    buffer_add_char(out, '[');
    FOR_EACH_SEAT (seat, seats) {
        buffer_add(out, seat == seats_first(seats) ? "" : ",");
        add_number(out, seat);
    }
    buffer_add_char(out, ']');
}

static void add_and_free(Buffer *out, Buffer *text) {
    add_string(out, buffer_text(text));
    buffer_free(text);
}

static void add_value(Buffer *out, char kind, va_list *values) {
    if (kind == 'b') {
        buffer_add(out, va_arg(*values, int) ? "true" : "false");
    } else if (kind == 'd') {
        add_number(out, va_arg(*values, int));
    } else if (kind == 's') {
        const char *text = va_arg(*values, const char *);
        text ? add_string(out, text) : buffer_add(out, "null");
    } else if (kind == 'r') {
        buffer_add(out, buffer_text(va_arg(*values, const Buffer *)));
    } else if (kind == 'l') {
        add_number(out, va_arg(*values, int64_t));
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
    if (out->length > 0 && !strchr("{[:", out->data[out->length - 1]) && !strchr("}]", *pattern)) {
        buffer_add_char(out, ',');
    }
    va_list values;
    va_start(values, pattern);
    while (*pattern) {
        size_t length = strcspn(pattern, "%");
        buffer_add_bytes(out, pattern, length);
        for (char *at = out->data + out->length - length; (at = strchr(at, '\''));) {
            *at = '"';
        }
        pattern += length;
        if (*pattern) {
            add_value(out, pattern[1], &values);
            pattern += 2;
        }
    }
    va_end(values);
}

void write_sentence(Buffer *out, Buffer *text) {
    if (text->length > 0) {
        write_json(out, "%t", text);
    }
    buffer_free(text);
}
