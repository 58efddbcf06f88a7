// A game's review as one HTML page: no style attribute, and unless it is served, no script and
// nothing to fetch.
#pragma once

#include "base/buffer.h"
#include "review/review.h"
#include "text/catalog.h"

typedef struct {
    Lang lang;
    // Where web/review.css is served. If NULL it is written into the page, which then stands alone.
    const char *style_url;
    // If not NULL, the page links to every other viewer: this text, then "public" or the seat.
    const char *viewer_url;
    // If not NULL, the page is served for that room's numbered game. It links back, offers to play
    // on, and loads web/js/review.js, which does that and turns the picture into a file.
    const char *room_code;
    int game_number;
} ReviewPage;

// Appends the whole page for one game.
void review_page(Buffer *out, const ReviewPage *page, const Review *review);

// The same in parts, for a page of several games.
void review_page_open(Buffer *out, const ReviewPage *page);
void review_page_add(Buffer *out, const ReviewPage *page, const Review *review);
void review_page_close(Buffer *out, const ReviewPage *page);
