// The club's book: all that its host has decided about people, games and seasons. Like a game, it
// is a list of lines that only grows, and is read from the start.
#pragma once

#include "season/amendment.h"
#include "season/people.h"

typedef struct {
    char name[NAME_SIZE];
    Period period;
} NamedSeason;

// Zeroed, it is empty.
typedef struct {
    size_t line_count;
    People people;
    TextIndex ruled; // the ids of the games in `rulings`
    HostRuling *rulings;
    size_t ruling_capacity;
    NamedSeason *seasons; // in the order in which they were named
    size_t season_count;
    size_t season_capacity;
} ClubBook;

// Free it either way.
bool book_load(ClubBook *book, Store *store, Error *error);
void book_free(ClubBook *book);

// Takes it in, and adds it for the store's next commit. That fails if another process has amended
// the book since it was loaded. A game must be finished, and have a seat that fits.
bool book_amend(ClubBook *book, Store *store, const Amendment *amendment, Error *error);

HostRuling book_ruling(const ClubBook *book, GameId game);

// True even if the host has since taken it all back.
bool book_has_ruled(const ClubBook *book, GameId game);

// NULL, with a suggestion in the error, if there is none of that name.
const NamedSeason *book_season(const ClubBook *book, const char *name, Error *error);
