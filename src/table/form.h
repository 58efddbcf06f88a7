// The form of a secret question, the same on every phone: it is made from public facts alone.
// Everyone may fill it in, and only the answer of the seat that is really asked counts.
#pragma once

#include "view/view.h"

typedef struct {
    Seats shown_to; // none while no secret question can be open
    Verb verb;      // what seats or a card are picked for; VERB_COUNT if the call only tells
    int seats;      // how many are picked, at most
    int cards;      // how many there are to pick one of, face down
    bool may_decline;
    Verb extra; // asked with a button: `verb` if it names nothing, or first, if it has only
                // one target; or VERB_COUNT
    bool extra_excludes; // it cannot go with a seat
} Form;

// A filled form. Zeroed, it declines.
typedef struct {
    uint8_t seats[MAX_NAMED];
    int card; // from 1
    bool extra;
} Pick;

// `view` is the public's, in a night call or the pause for a shot.
Form form_of(const View *view, Seats shown_to);

// What the pick answers to the question that `game` has for the seat. It may be illegal.
Move form_move(const Form *form, Pick pick, const Game *game, int seat);
