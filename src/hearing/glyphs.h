// Typed text as a row of glyphs: the smallest pieces that hearing tells apart.
#pragma once

#include <stddef.h>
#include <stdint.h>

// A Latin word, a number or any other one character, in lower case and simplified Chinese.
typedef struct {
    uint32_t form;  // a hash of its spelling
    int32_t number; // if written in digits; otherwise NOT_A_NUMBER
} Glyph;

enum {
    NOT_A_NUMBER = -1
};

// Spaces are dropped. The caller frees the result.
Glyph *glyphs_read(const char *text, size_t length, size_t *count);

// The hash of a sequence, from that of its start. The weights depend on every bit of it.
static inline uint32_t form_join(uint32_t start, uint32_t next) {
    uint32_t mixed = (start + next + 0x7F4A7C15U) * 0x9E3779B1U;
    return (mixed ^ (mixed >> 15)) * 0x85EBCA6BU;
}
