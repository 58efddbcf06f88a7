// A review as lines of text: for a terminal, or as JSON.
#pragma once

#include "base/buffer.h"
#include "review/review.h"
#include "text/catalog.h"

void review_text(Buffer *out, const Review *review, Lang lang, int columns, bool colour);

// A line for each exile vote: {"game":1,"day":2,"wolf":[0.1,…]}
void review_json(Buffer *out, const Review *review);
