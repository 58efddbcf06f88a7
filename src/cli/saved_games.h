// What the commands on saved games share.
#pragma once

#include "cli/call.h"
#include "season/book.h"
#include "table/saved.h"

// The store in the call's data folder. Tells the user if it fails.
Store *saved_games_open(const Call *call);

typedef struct {
    const Call *call;
    bool reveal;
    void (*visit)(const Call *call, const SavedGame *game, void *context);
    void *context;
    ClubBook *book; // if not NULL it is loaded first, for the caller to free
} GameWalk;

// Visits the games with these ids, or if `ids` is NULL every game, oldest first. One that cannot be
// loaded is reported, and the walk goes on.
Status saved_games_walk(const GameWalk *walk, const GameId *ids, size_t count);

// Reads each operand as an id. Tells the user if one is none.
bool saved_games_ids(const Call *call, GameId *ids);
