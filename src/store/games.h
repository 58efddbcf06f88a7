// Saved games, for src/table, which alone knows what their lines mean. Lines are only ever added,
// until a whole game is deleted.
#pragma once

#include "store/store.h"

typedef struct {
    int64_t started;       // seconds since 1970
    int reveals;           // how often it was exported with its secrets before its end
    int64_t local_started; // by the clocks of this place
} GameRow;

enum {
    BOOK_ID = 0 // no game has it: its lines are the club's book, for src/season
};

// These report a failure at the next commit, and store_add_game then returns 0.
GameId store_add_game(Store *store, int64_t started);
void store_add_line(Store *store, GameId game, size_t number, const char *kind, const char *text);
void store_mark_finished(Store *store, GameId game);
void store_mark_revealed(Store *store, GameId game);
void store_delete_game(Store *store, GameId game); // its id is never given again

// Like store_commit, but rooms go on waiting for the commit that their owner will check.
bool store_commit_games(Store *store, Error *error);

// Drops the writes to games since the last commit.
void store_abandon_games(Store *store);

// False, with the key "store.no_game", if there is no such game.
bool store_get_game(Store *store, GameId game, GameRow *row, Error *error);

// Visits the game's lines in order, until the visitor fails.
typedef bool (*LineVisitor)(void *context, size_t number, const char *kind, const char *text,
                            Error *error);
bool store_each_line(Store *store, GameId game, LineVisitor visit, void *context, Error *error);

// One process owns a live game, until it unlocks it or dies.
bool store_lock_game(Store *store, GameId game, Error *error);
void store_unlock_game(Store *store, GameId game);
