#include "base/buffer.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Lengthens the text and returns the new, unwritten part.
static char *extend(Buffer *buffer, size_t length) {
    buffer->data = memory_grow(buffer->data, &buffer->capacity, buffer->length + length + 1, 1);
    char *added = buffer->data + buffer->length;
    buffer->length += length;
    added[length] = '\0';
    return added;
}

void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t length) {
    char *added = extend(buffer, length);
    if (length > 0) {
        memcpy(added, bytes, length);
    }
}

void buffer_add(Buffer *buffer, const char *text) {
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_add_char(Buffer *buffer, char character) {
    *extend(buffer, 1) = character;
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    char piece[256]; // most fit, and are then formatted only once
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(piece, sizeof piece, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof piece) {
        va_start(arguments, format);
        vsnprintf(extend(buffer, (size_t)length), (size_t)length + 1, format, arguments);
        va_end(arguments);
    } else if (length > 0) {
        buffer_add_bytes(buffer, piece, (size_t)length);
    }
}

void buffer_truncate(Buffer *buffer, size_t length) {
    if (length < buffer->length) {
        buffer->length = length;
        buffer->data[length] = '\0';
    }
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}
