// The store of saved games and rooms. This folder is its contract; machine/sqlite/ keeps it, in one
// file that is private to the user.
// Writes collect until store_commit, which makes all of them durable or none.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

typedef struct Store Store;
typedef int64_t GameId; // from 1

// Opens the store in the data folder, making both if need be. NULL for one that is damaged or
// from a newer version, which is left untouched.
Store *store_open(const char *folder, Error *error);

// The same, but a store that is cut short, read-only or on a full disk opens too, with every game
// that is whole. It then refuses writes.
Store *store_open_to_read(const char *folder, Error *error);

// False for a store that is damaged or open only to be read. It may read the whole file.
bool store_takes_writes(Store *store);

// A second connection that only reads, for another thread, which may itself call this.
Store *store_open_beside(const Store *store, Error *error);

// Checkpoints, and drops what was not committed. Takes NULL.
void store_close(Store *store);

// False, with the cause, if any write since the last commit failed; all of them are then dropped.
bool store_commit(Store *store, Error *error);

// Moves recent commits into the main file, so that a copy of that one file is whole. Call it when
// idle. It costs nothing if there are none.
void store_checkpoint(Store *store);

// The ids of all games, or of the unfinished ones, oldest first. Free `*ids`.
bool store_game_ids(Store *store, bool unfinished_only, GameId **ids, size_t *count, Error *error);

// A room is whatever text the server keeps under its code.
void store_put_room(Store *store, const char *code, const char *state);
void store_delete_room(Store *store, const char *code);

// Appends the room's text; nothing if there is no such room.
bool store_get_room(Store *store, const char *code, Buffer *state, Error *error);

// Takes the store's rooms for this process until it closes the store or dies. False if another
// server has them.
bool store_lock_rooms(Store *store, Error *error);
