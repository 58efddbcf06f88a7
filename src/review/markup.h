// Inside src/review: what the parts of the page share.
#pragma once

#include "review/wording.h"

typedef struct {
    Buffer *out;
    const Review *review;
    Lang lang;
    Buffer words; // plain text that is being put together
} Markup;

// Escapes the words into an element, and empties them. `attributes` is "" or starts with a space.
void markup_words(Markup *markup, const char *tag, const char *attributes);

// The same for a sentence of the catalogue.
void markup_sentence(Markup *markup, const char *tag, const char *attributes, const char *key,
                     const Arg *args);

// The CSS class for the seat's side, as far as the viewer knows in the end.
const char *markup_side(const Markup *markup, int seat);

// The seat's number in a disc; its name, if it has one.
void markup_seat(Markup *markup, int seat);
void markup_name(Markup *markup, int seat);

// The chart of every seat's chance, as inline SVG.
void markup_chart(Markup *markup);

// One day's story, suspects and ballots.
void markup_day(Markup *markup, const ReviewDay *day);
