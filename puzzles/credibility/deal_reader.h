// Reads deals in any form that people copy them in: LeetCode's two arrays, its examples with
// their labels and answers, or 24 plain words.
#pragma once

#include "puzzles/credibility/deal.h"
#include "puzzles/words.h"

typedef struct {
    Words words;
    long deals;  // read so far
    Error error; // its key is NULL while all is well
} DealReader;

void deal_reader_start(DealReader *reader, Source *source);
void deal_reader_free(DealReader *reader);

// False at the end of the input, or on an error. An input with no deal at all is an error.
bool deal_read(DealReader *reader, CardDeal *deal);
