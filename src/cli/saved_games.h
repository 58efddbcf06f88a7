// What the commands on saved games share.
#pragma once

#include "cli/call.h"
#include "table/saved.h"

// The store in the call's data folder. Tells the user if it fails.
Store *saved_games_open(const Call *call);

typedef struct {
    const Call *call;
    bool reveal;
    void (*visit)(const Call *call, const SavedGame *game, void *context);
    void *context;
} GameWalk;

// Visits the games with these ids, or if `ids` is NULL every game, oldest first. One that cannot be
// loaded is reported, and the walk goes on.
Status saved_games_walk(const GameWalk *walk, const GameId *ids, size_t count);

// Appends the board's id, or its title, or that it is a custom deck.
void saved_games_board(Buffer *out, Lang lang, const Board *board);
