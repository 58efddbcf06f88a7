// A club: its book, and its finished games, each scored and cut down to what standings need.
#pragma once

#include "season/book.h"
#include "table/saved.h"

enum {
    NO_NAME = NOT_INDEXED
};

typedef struct {
    GameId id;
    Date date;
    char title[NAME_SIZE];
    int board; // a number in the club's `boards`
    int deck;  // and in its `decks`
    Seats people;
    int name[SEAT_SLOTS];     // a number in the book's people; NO_NAME for a bot too
    uint8_t role[SEAT_SLOTS]; // as dealt
    HostRuling ruling;        // with Gavel's proposals where the host has decided nothing
    Scorecard card;           // with the awards
} ClubGame;

typedef struct {
    Lang lang;
    ClubBook book;
    ClubGame *games; // by date, then id
    size_t game_count;
    size_t game_capacity;
    TextIndex boards; // their titles
    TextIndex decks;
    int unfinished;
    int unreadable;
    Error trouble; // with the first of those
} Club;

// Some of a store's games. With NULL for `ids`, all.
typedef struct {
    const GameId *ids;
    size_t count;
} GameChoice;

#define NO_GAMES ((GameChoice){&(GameId){0}, 0})

// A game that has been deleted is left out. Free the club either way.
bool club_load(Club *club, Store *store, GameChoice games, Lang lang, Error *error);
void club_free(Club *club);

// Puts a game last, with its ruling. Its names and its score are the caller's to fill in.
ClubGame *club_add_game(Club *club, GameId id, Date date, Seats people);

// NO_SEAT if he did not play in it.
int club_seat_of(const Club *club, const ClubGame *game, int person);

static inline bool club_game_counts(const ClubGame *game) {
    return game->people && !game->ruling.is_void;
}

// The number of a name, or NO_NAME with a suggestion in the error.
int club_find_name(const Club *club, const char *name, Error *error);

// False, with the reason, for an amendment about a name that nobody has used, or one that would
// merge two people who have sat at one table.
bool club_allows(const Club *club, const Amendment *amendment, Error *error);
