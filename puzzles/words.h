// Cuts a puzzle's input into words, in constant memory however long its lines are.
#pragma once

#include "base/buffer.h"
#include "text/source.h"

enum {
    WORD_SIZE = 48,  // a longer word is cut short; neither puzzle has a use for one
    WORDS_SLACK = 8, // this many bytes can be read at `at`, whatever is left
};

typedef struct {
    Source *source;
    const bool *separates; // by byte; false for NUL
    const char *at;        // the next byte; NUL at the end of the window
    long line;             // the line that `at` is in
    Buffer window;         // whole words only, with full-width and curly forms made plain
    Buffer unfinished;     // the start of a word that the next block goes on with
} Words;

void words_start(Words *words, Source *source, const bool separates[static 256]);
void words_free(Words *words);

// Moves the window on. False at the end of the input, or on the source's error.
bool words_refill(Words *words);

// Goes to the start of the next word. False if there is none.
static inline bool words_next(Words *words) {
    do {
        const char *at = words->at;
        long line = words->line;
        for (; words->separates[(unsigned char)*at]; at++) {
            line += *at == '\n';
        }
        words->at = at;
        words->line = line;
    } while (__builtin_expect(*words->at == '\0', 0) && words_refill(words));
    return *words->at != '\0';
}

// Copies the word that words_next found, and passes it.
void words_take(Words *words, char word[static WORD_SIZE]);
