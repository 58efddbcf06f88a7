// A growing string. `Buffer text = {0};` is empty and ready; buffer_free releases it.
#pragma once

#include <stddef.h>

typedef struct {
    char *data; // NULL until something is added, then always NUL-terminated
    size_t length;
    size_t capacity;
} Buffer;

void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t length);
void buffer_add(Buffer *buffer, const char *text);
void buffer_add_char(Buffer *buffer, char character);
void buffer_printf(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Cuts the text to at most `length` bytes, keeping the memory.
void buffer_truncate(Buffer *buffer, size_t length);
void buffer_free(Buffer *buffer);

static inline const char *buffer_text(const Buffer *buffer) {
    return buffer->data ? buffer->data : "";
}
