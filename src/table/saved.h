// Saved games as their readers may see them, without locking or resuming them.
#pragma once

#include "record/record.h"
#include "store/store.h"
#include "table/config.h"
#include "view/view.h"

// Of an unfinished game this holds public facts only, unless it was loaded by saved_reveal.
typedef struct {
    GameId id;
    Date date;  // an imported game has none unless its record gave one
    Date added; // to this store
    char title[NAME_SIZE];
    bool imported;
    Board board;
    bool of_room;
    char names[SEAT_SLOTS][NAME_SIZE];
    Seats people; // none if it was played on from another, so that it counts for nobody
    bool over;
    bool revealed; // its secrets were exported before its end
    View view;     // the public's
    Log log;       // all of it if the game is over or revealed now, else what the public has heard
    Deal deal;     // all zero unless the log is whole
} SavedGame;

// Release a loaded game with saved_free.
bool saved_load(Store *store, GameId id, SavedGame *game, Error *error);

// Loads the game with its secrets. If it is unfinished, it is first marked, and its table is told.
bool saved_reveal(Store *store, GameId id, SavedGame *game, Error *error);

// Whether the game that failed to open is not there, as when it has been deleted.
bool saved_is_gone(const Error *error);

void saved_free(SavedGame *game);

static inline PlayedGame saved_as_played(const SavedGame *game) {
    return (PlayedGame){game->board, &game->deal, game->names, &game->log};
}

// Appends the record of a game whose log is whole.
void saved_record(Buffer *out, const SavedGame *game);

// Appends the board's id, or its title, or that it is a custom deck.
void saved_board_name(Buffer *out, Lang lang, const Board *board);

// The day that it is listed under.
static inline Date saved_date(const SavedGame *game) {
    return game->date.day ? game->date : game->added;
}

// Adds a finished record, for the store's next commit.
GameId saved_add(Store *store, const Record *record, int64_t now);

// Forgets games for good: all of them, or none if one is missing or is being played elsewhere.
bool saved_delete(Store *store, const GameId *ids, size_t count, Error *error);
