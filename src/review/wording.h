// The words that a review's terminal form and its page share. Each function appends plain text.
#pragma once

#include "narration/narrator.h"
#include "review/review.h"

enum {
    TOP_SUSPECTS = 3
};

// It calls every seat by its name, the viewer's too: whoever reads may be someone else.
Narrator review_narrator(const Review *review, Lang lang);

// "Game 2: The wolves win!"
void review_word_title(Buffer *out, const Review *review, Lang lang);

// Whose knowledge the chances rest on.
void review_word_viewer(Buffer *out, const Review *review, Lang lang);

// The seat's role, or else its side, as far as the viewer knows in the end. It may be "".
const char *review_identity(const Review *review, Lang lang, int seat);

// Whether the review says anything of the day.
static inline bool review_day_is_told(const ReviewDay *day) {
    return day->voted || day->end_event > day->first_event;
}

// 0 and 100 are kept for certainty.
int review_percent(double chance);
