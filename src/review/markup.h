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

// Those, with what the viewer knows of his card.
void markup_player(Markup *markup, int seat);

// A bar in a side's class, and its figure.
void markup_bar(Markup *markup, const char *side, int percent);

// The chart of every seat's chance of being a wolf, as inline SVG.
void markup_chart(Markup *markup);

// The page's cards. The last three need an analysis.
void markup_suspicion(Markup *markup);
void markup_ballot_grid(Markup *markup);
void markup_day(Markup *markup, const ReviewDay *day);
void markup_turning_points(Markup *markup);
void markup_players(Markup *markup);
void markup_picture(Markup *markup);
