#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *or_exit(void *memory) {
    if (!memory) {
        fputs("gavel: out of memory (内存不足)\n", stderr);
        exit(2);
    }
    return memory;
}

void *memory_new(size_t count, size_t size) {
    return or_exit(calloc(count ? count : 1, size));
}

void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size) {
    if (items && needed <= *capacity) {
        return items;
    }
    if (needed > SIZE_MAX / 4 / size) {
        return or_exit(NULL);
    }
    size_t grown = *capacity < 16 ? 16 : *capacity * 2;
    *capacity = grown < needed ? needed : grown;
    return or_exit(realloc(items, *capacity * size));
}

char *memory_copy_text(const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(memory_new(size, 1), text, size);
}
