// Heap allocation that cannot fail: out of memory ends the program with exit status 2.
// Every move is saved before it is shown, so ending there loses nothing.
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// Zeroed memory for `count` items.
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));

// Returns `items`, moved if need be, with room for `needed` items. Updates `*capacity`.
void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size)
    __attribute__((returns_nonnull));

char *memory_copy_text(const char *text) __attribute__((returns_nonnull));
