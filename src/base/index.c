#include "base/index.h"

#include "base/hash.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_SLOT_COUNT = 64
};

// The text's slot, or the empty one that it would take.
static int *slot_for(const TextIndex *index, const char *text) {
    size_t at = (size_t)(hash_bytes(text, strlen(text)) % index->slot_count);
    while (index->slots[at] && strcmp(index->texts[index->slots[at] - 1], text) != 0) {
        at = (at + 1) % index->slot_count;
    }
    return &index->slots[at];
}

int index_find(const TextIndex *index, const char *text) {
    return index->slots ? *slot_for(index, text) - 1 : NOT_INDEXED;
}

static void spread(TextIndex *index) {
    free(index->slots);
    index->slot_count = index->slot_count ? 2 * index->slot_count : FIRST_SLOT_COUNT;
    index->slots = memory_new(index->slot_count, sizeof *index->slots);
    for (int i = 0; i < index->count; i++) {
        *slot_for(index, index->texts[i]) = i + 1;
    }
}

int index_add(TextIndex *index, const char *text) {
    if (2 * (size_t)index->count >= index->slot_count) {
        spread(index);
    }
    int *slot = slot_for(index, text);
    if (!*slot) {
        index->texts =
            memory_grow(index->texts, &index->capacity, (size_t)index->count + 1, sizeof(char *));
        index->texts[index->count] = memory_copy_text(text);
        *slot = ++index->count;
    }
    return *slot - 1;
}

void index_free(TextIndex *index) {
    for (int i = 0; i < index->count; i++) {
        free(index->texts[i]);
    }
    free(index->texts);
    free(index->slots);
    *index = (TextIndex){0};
}
