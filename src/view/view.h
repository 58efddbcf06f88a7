// What one viewer knows, summed up from the events that it has heard and from nothing else.
#pragma once

#include "rules/game.h"
#include "view/log.h"

typedef struct {
    Setup setup;
    int viewer;
    int seat_count;

    // Known to everyone.
    int day;
    bool night;
    Step step;    // the latest called; STEP_NIGHTFALL, STEP_DAWN or STEP_OVER before any call
    Seats called; // the seats that came with that call
    int speaker;  // has the floor, or NO_SEAT
    Seats alive;
    Seats night_dead; // announced today
    Seats flipped;
    Seats fired;      // have been seen to shoot
    Seats candidates; // still standing for sheriff
    Seats electors;   // did not sign up
    int sheriff;
    int silenced;
    int banned;
    int accuser; // will choose today's exile
    Result result;
    Seats winners;

    // Known to this viewer. What the seer and gargoyle see is kept under the seat that they
    // named, which a magician may have swapped.
    uint8_t role[SEAT_SLOTS]; // ROLE_NONE where unknown
    uint8_t side[SEAT_SLOTS]; // a Side
    Seats pack;
    Seats lovers;
    Seats enchanted;
    bool cursed;
} View;

// Those who have an exile ballot today.
static inline Seats view_voters(const View *view) {
    return view->alive & ~view->flipped & ~seat_bit(view->banned);
}

void view_start(View *view, const Setup *setup, int viewer);

// Takes in the next event that the viewer may see.
void view_hear(View *view, const Event *event);

// Those of `seats` who, for all that the viewer knows, may hold a shot that has not been fired.
Seats view_possible_shooters(const View *view, Seats seats);

// The viewer's own role; ROLE_NONE for the public and the judge.
static inline Role view_own_role(const View *view) {
    return view->viewer <= MAX_SEATS ? (Role)view->role[view->viewer] : ROLE_NONE;
}
