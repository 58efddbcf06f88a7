// A bot's turn to speak in which it says nothing. Untold, it would look like lost text.
#pragma once

#include "narration/narrator.h"
#include "table/item.h"

// Start with `{0}`.
typedef struct {
    int seat; // a bot that has the floor and has said nothing yet, or NO_SEAT
    bool is_last_words;
} Silence;

// Appends a sentence if this next item ends such a turn. Returns whether it does.
bool silence_tell(Buffer *out, const Narrator *narrator, Silence silence, const Item *next);

// Takes in that item, which `was_told` if it had any words for this viewer.
void silence_hear(Silence *silence, const Narrator *narrator, const Item *item, bool was_told);
