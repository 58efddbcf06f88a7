// A room full of people with known cards, and ways to get through its game.
#pragma once

#include "http/phone.h"

#define assert_ok(status) assert_int_equal((status), 200)

// The `setup` fields of a table with no clocks and no pauses.
#define NO_WAITS                                                                        \
    "'clocks':{'speech':0,'last_words':0,'discussion':0,'choice':0,'night':0,'call':0," \
    "'reading':0}"

typedef struct {
    Venue *venue;
    int size;
    Phone *seat[SEAT_SLOTS]; // named P1, P2…
    Phone *host;             // seat 1's phone
    Phone *screen;           // has no seat
} Party;

// A server whose every game is dealt these roles, by seat and then spare, with the same lots.
Venue *venue_with_deal(const Role *roles);

// Fills the seats of a new room, after a `setup` action with these fields.
Party party_gather(Venue *venue, const char *setup);

// Deals, and everyone says that they are ready.
void party_start(Party *party);

// Everyone passes, and time goes by, until that step is called.
void party_reach(Party *party, const char *step);

// All who are asked to, but the seat `absent`, answer `verb` with `target`.
void party_all_pick(Party *party, const char *verb, int target, int absent);

// Passes until the next exile vote, in which all vote for `target`.
void party_exile(Party *party, int target);

void party_reconnect(Party *party);

// A standard nine, in the lobby: wolves 1, 2 and 4, villagers 3, 8 and 9, seer 5, witch 6,
// hunter 7. `setup` is added to the `setup` action.
Party party_of_nine(const char *setup);
