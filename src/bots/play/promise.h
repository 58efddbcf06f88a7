// A call for votes is a promise of the caller's own ballot. Only what he has heard since frees him
// of it, and he says what that was when he next has the floor.
#pragma once

#include "bots/notes.h"

// The reason that goes with a change of side.
#define CONVERTED "changed_mind"

// A reason's key and its seat {b}. NULL if there is none.
typedef struct {
    const char *key;
    uint8_t seat;
} Excuse;

typedef struct {
    uint8_t called; // today, or NO_SEAT
    bool turned;    // it has changed sides today, and would be a weathercock to do so again
    // What has been said since.
    bool heard_more;
    bool heard_news; // a claim or a check
    uint8_t condemned_by[SEAT_SLOTS];
    uint8_t cleared_by; // of the one called
    Seats claimed;
    Seats sheriff_calls;
    // A ballot that went elsewhere, and has yet to be explained.
    Excuse excuse;
    uint8_t spared;
    uint8_t voted;
} Promise;

// Call it before the notes hear the event.
void promise_hear(Promise *promise, const Notes *notes, const Event *event);

// Whether most calls agree with its own, and no claim, check or proof has come since.
bool promise_stands(const Promise *promise, const Notes *notes);

// What would justify a ballot for `target` instead.
Excuse promise_excuse(const Promise *promise, const Notes *notes, int target);
