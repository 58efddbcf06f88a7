// What every fuzz target defines, and how it states what must hold.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "text/catalog.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) require(condition, #condition, __FILE__, __LINE__)

static inline void require(bool holds, const char *condition, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: does not hold: %s\n", file, line, condition);
        abort();
    }
}

// Every refusal must be a sentence that can be shown, in each language.
static inline void require_explained(const Error *error) {
    for (Lang lang = 0; lang < LANG_COUNT; lang++) {
        Buffer sentence = {0};
        REQUIRE(error->key && catalog_find(lang, error->key));
        catalog_format_error(&sentence, lang, error);
        buffer_free(&sentence);
    }
}
