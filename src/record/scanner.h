// Splits one line of a record into words, folded so that case and width do not matter.
#pragma once

#include "base/error.h"

enum {
    SCANNER_WORD_SIZE = 64
};

typedef struct {
    const char *rest;
    char word[SCANNER_WORD_SIZE]; // the present word; empty at the line's end or a comment
} Scanner;

// A scanner at the line's first word.
Scanner scanner_start(const char *line);

// Moves to the next word. Blanks and commas separate words.
void scanner_next(Scanner *scanner);

static inline bool scanner_at_end(const Scanner *scanner) {
    return scanner->word[0] == '\0';
}

bool scanner_is(const Scanner *scanner, const char *word);

// Moves past the present word if it is `word`.
bool scanner_take(Scanner *scanner, const char *word);

// Moves past the present word if it is a whole number, which may end in 号. Huge ones are INT_MAX.
bool scanner_take_number(Scanner *scanner, int *number);

// Likewise for a seat that some table could have. Any other word is an error.
bool scanner_take_seat(Scanner *scanner, int *seat, Error *error);

// What follows the present word, as it was written.
const char *scanner_text(const Scanner *scanner);

// Each returns false with an error about the present word. `wanted` is a catalogue key.
bool scanner_expected(const Scanner *scanner, const char *wanted, Error *error);
bool scanner_finish(const Scanner *scanner, Error *error); // true at the end

// The error for an unknown word, with the nearest known one if `nearest` is not NULL.
bool unknown_word(const char *kind_key, const char *word, const char *nearest, Error *error);
