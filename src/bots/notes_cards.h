// Which card each seat claims and which he may still hold, and so whose story cannot be true. It
// asks the rules' own rows, so a new role needs nothing here. Only the notes call these.
#pragma once

#include "bots/notes.h"

// Takes in a public event, after the view has.
void note_cards(Notes *notes, const Event *event);

void note_claim(Notes *notes, int seat, Role role);

// Tests all that the seat has said of himself against the game so far.
void note_story(Notes *notes, int seat);

// His claim and his reports no longer count, whatever he says later.
// The table has just been given cause to think well of them.
void note_vouching(Notes *notes, Seats vouched);

void note_lie(Notes *notes, int seat, Lie lie);

// With a mirror seer in the deck: turns round all the checks of a seer whom the game has disproved.
void note_refutations(Notes *notes);
