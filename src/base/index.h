// Numbers texts from 0 as they are first seen, so that rows can be kept in a plain array.
#pragma once

#include <stddef.h>

enum {
    NOT_INDEXED = -1
};

// `TextIndex index = {0};` is empty and ready.
typedef struct {
    char **texts;
    int count;
    size_t capacity;
    int *slots; // a text's number plus one, by its hash
    size_t slot_count;
} TextIndex;

int index_find(const TextIndex *index, const char *text);

// A new text gets the number that `count` had.
int index_add(TextIndex *index, const char *text);

void index_free(TextIndex *index);
