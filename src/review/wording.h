// The words that a review's terminal form and its page share. Each function appends plain text.
#pragma once

#include "narration/narrator.h"
#include "review/review.h"

enum {
    TOP_SUSPECTS = 3
};

// It calls every seat by its name, the viewer's too: whoever reads may be someone else.
Narrator review_narrator(const Review *review, Lang lang);

// The same, but with each seat's card, for a game that has an analysis.
Narrator review_judge(const Review *review, Lang lang);

// A line of the story. False, adding nothing, if it goes unsaid.
bool review_word_event(Buffer *out, const Review *review, Lang lang, const Event *event);

// Whether the viewer has anything to read of the night.
bool review_night_is_told(const Review *review, const ReviewDay *day);

// "Night 2" or "Day 2".
void review_word_time(Buffer *out, Lang lang, int day, bool night);

// A column's short heading: "D2".
void review_word_round(Buffer *out, Lang lang, const ReviewVote *round);

// "Left: 2 wolves, 1 god and 3 villagers", or as much as the viewer knows.
void review_word_left(Buffer *out, const Review *review, Lang lang, const ReviewDay *day);

// "Game 2: The wolves win!"
void review_word_title(Buffer *out, const Review *review, Lang lang);

// The game's own title and date. False if it has neither.
bool review_word_occasion(Buffer *out, const Review *review);

// Whose knowledge the chances rest on.
void review_word_viewer(Buffer *out, const Review *review, Lang lang);

// The seat's role, or else its side, as far as the viewer knows in the end. It may be "".
const char *review_identity(const Review *review, Lang lang, int seat);

// 0 and 100 are kept for certainty.
int review_percent(double chance);
