// Records from elsewhere, saved as games, each once, with what their host has decided.
#pragma once

#include "season/club.h"
#include "text/source.h"

// A comment that export_record wrote.
typedef struct {
    long line;
    bool is_readable;
    Amendment amendment;
} HostComment;

typedef struct {
    Store *store;
    int64_t now;
    Club club;       // its games are not scored, and have their records' dates and bots' names
    TextIndex plays; // hashes of cards and moves
    int *latest;     // for each of those, a number in the club's games
    size_t latest_capacity;
    int *earlier; // for each game, the one before it with that hash, or NOT_INDEXED
    size_t earlier_capacity;
    HostComment *comments; // since the last record
    size_t comment_count;
    size_t comment_capacity;
} Importer;

typedef enum {
    IMPORT_ADDED,
    IMPORT_KNOWN,
    IMPORT_REFUSED, // with an error: it has not ended
} ImportResult;

typedef struct {
    GameId id;
    bool took;     // a ruling or a merge that was new here
    bool declined; // one that goes against the book, or does not fit the game
} ImportNews;

// Reads the store's book and games. Free it either way.
bool importer_open(Importer *importer, Store *store, int64_t now, Error *error);
void importer_free(Importer *importer);

// Call it before reading records from a source, for the host's comments in them.
void importer_watch(Importer *importer, Source *source);

// Adds it for the store's next commit, unless a saved game has the same cards, people and moves and
// is not known to be of another day. Either way its host's decisions go into the book, except where
// this one's has decided.
ImportResult importer_add(Importer *importer, const Record *record, ImportNews *news, Error *error);
