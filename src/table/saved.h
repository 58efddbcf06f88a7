// Saved games as their readers may see them, without locking or resuming them.
#pragma once

#include "store/store.h"
#include "table/config.h"
#include "view/view.h"

// Of an unfinished game this holds public facts only, unless it was loaded by saved_reveal.
typedef struct {
    GameId id;
    int64_t started; // seconds since 1970
    Board board;
    bool of_room;
    char names[SEAT_SLOTS][NAME_SIZE];
    Seats people;
    bool over;
    bool revealed; // its secrets were shown before its end, to a judge or by an export
    View view;     // the public's
    Log log;       // all of it if the game is over or revealed now, else what the public has heard
    Deal deal;     // all zero unless the log is whole
} SavedGame;

// Release a loaded game with saved_free.
bool saved_load(Store *store, GameId id, SavedGame *game, Error *error);

// Loads the game with its secrets. If it is unfinished, it is first marked, and its table is told.
bool saved_reveal(Store *store, GameId id, SavedGame *game, Error *error);

void saved_free(SavedGame *game);

// Appends the record of a game whose log is whole.
void saved_record(Buffer *out, const SavedGame *game);
