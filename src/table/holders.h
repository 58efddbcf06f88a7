// Inside the table: real cards, which a judge learns as their holders wake.
//
// The rules need a whole deal, so the cards that he has yet to learn are guessed. Each time that he
// names some, the game is replayed on the better guess, and what rests on a guess is never shown.
#pragma once

#include "table/table.h"

// Zeroed, all is known.
typedef struct {
    Seats seats;
    int spares;
    uint8_t left[ROLE_COUNT]; // the cards that those may be
} Unplaced;

// Reads an ENTRY_CARDS or an ENTRY_SWAP into `named`, which has ROLE_NONE where nothing is known.
bool holders_read_cards(Deal *named, const char *text);
bool holders_read_swap(const char *text, int *seat, int *other);

// Rearranges `deal` to agree with `named`. False if its cards cannot.
bool holders_guess(Deal *deal, const Deal *named, Unplaced *unplaced);

// What must be learnt before this step's call, or the call of a role that has no step, goes on.
CardQuestion holders_question(const Unplaced *unplaced, Step step, Role called);

// The same for an answer that shows something of this seat's card.
CardQuestion holders_question_about(const Unplaced *unplaced, EventKind answer, int seat);

// The deck's next role after `called` that has no step in the first night, and so is called only
// to be learnt. ROLE_NONE if there is no more.
Role holders_next_silent(const Game *game, Role called);
