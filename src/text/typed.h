// What people type for a word or a seat, at a terminal or in a record.
// All but typed_fold take folded text.
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/seats.h"

// The seats that can be meant.
typedef struct {
    int count;
    const char *const *names; // by seat; it or any name may be NULL or empty
} Roll;

// Replaces `words` with the text in its plain form, trimmed, and with single spaces.
void typed_fold(Buffer *words, const char *text);

// Whether the text is one of the words that a catalogue entry lists, in any language.
bool typed_is(const char *words, const char *key);

// The length of the longest such word at the start of the text, or 0.
size_t typed_starts_with(const char *words, const char *key);

// `length` if the text starts with this word, in either form of Chinese, and that does not end
// inside another. Else 0.
size_t typed_begins(const char *words, const char *word, size_t length);

// The length of the number at the start of the text, with the words that may stand around a seat's:
// "3", "seat 3", "三号". Or 0.
size_t typed_number(const char *words, long *number);

// The length of the longest name there, or 0.
size_t typed_name(const char *words, const Roll *roll, int *seat);

// One whole answer: "3", "3号", "seat 3", a name, or a start of a name that fits no other.
// "0" and the like give NO_SEAT. It never falls back to a part of the answer.
bool typed_seat(const char *words, const Roll *roll, int *seat, Error *error);

// Takes one such seat from the front of a list, whose items part at blanks or punctuation.
bool typed_take_seat(const char **words, const Roll *roll, int *seat, Error *error);

// Moves past the blanks and commas between items. False at the end of the text.
bool typed_skip_gap(const char **words);

// A whole list, with no seat twice. "0" alone gives an empty one.
bool typed_seats(const char *words, const Roll *roll, Seats *seats, Error *error);

// Whether a name could be taken for a seat's number.
bool typed_looks_like_number(const char *words);
