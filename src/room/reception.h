// The way into a hall: who is asking, whether they may, and what they get. Requests and answers are
// plain data, in the forms of docs/api.md.
#pragma once

#include "room/hall.h"
#include "table/saved.h"

// What one source of requests, such as an address, may still do. Zeroed, it is new.
typedef struct {
    bool trusted; // it may open any number of rooms
    Allowance new_rooms;
    Allowance wrong_codes;
} Caller;

typedef struct {
    Caller *caller;
    const char *room;   // its code, as typed
    const char *token;  // the member's, or ""
    const json_t *body; // an action is named by its field `do`
    Lang lang;
} Petition;

// Each returns a new reference, or NULL with the denial. An answer must be held back until the
// hall's next flush has saved the change.
json_t *reception_create(Hall *hall, const Petition *petition, Denial *denial);
json_t *reception_join(Hall *hall, const Petition *petition, Denial *denial);
json_t *reception_act(Hall *hall, const Petition *petition, Denial *denial);

// Opens a new room in which a finished game of the petition's room is played on.
json_t *reception_play_on(Hall *hall, const Petition *petition, Denial *denial);

// The petition's room, or NULL with the denial. Unless `member` is NULL, it must come from one.
Room *reception_find(Hall *hall, const Petition *petition, Member **member, Denial *denial);

// A game by its number in the room, for saved_free. An unfinished game is not to be had.
bool reception_game(Hall *hall, const Petition *petition, int number, SavedGame *game,
                    Denial *denial);
