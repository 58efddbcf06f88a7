// Records from elsewhere, saved as games, each once.
#pragma once

#include "base/index.h"
#include "table/saved.h"

typedef struct {
    Store *store;
    int64_t now;
    TextIndex marks; // by which a game is known again
    GameId *games;   // of each mark
    size_t capacity;
} Importer;

typedef enum {
    IMPORT_ADDED,
    IMPORT_KNOWN,
    IMPORT_REFUSED, // with an error: it has not ended
} ImportResult;

// Reads the games that the store has. Free it either way.
bool importer_open(Importer *importer, Store *store, int64_t now, Error *error);
void importer_free(Importer *importer);

// Adds it for the store's next commit, unless a saved game has the same cards, names and moves and
// is not known to be of another day. `id` is then that game's.
ImportResult importer_add(Importer *importer, const Record *record, GameId *id, Error *error);
