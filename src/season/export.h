// A game's record with what its host has decided, which follows it in comments so that every
// reader of records passes over it:
//
//     # host: {"amend":"void","game":3}
#pragma once

#include "season/book.h"
#include "table/saved.h"

#define HOST_COMMENT "# host: "

// Appends the record of a game whose log is whole, its rulings, and the merges of its names.
void export_record(Buffer *out, const SavedGame *game, const ClubBook *book);

// Whether the book has what no record carries: named seasons, and names that were told apart.
static inline bool export_leaves_some(const ClubBook *book) {
    return book->season_count > 0 || book->people.distinct.count > 0;
}
