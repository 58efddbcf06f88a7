// Inside the table: a game as it is saved. The journal only grows, even by an undo, and all that a
// table knows, its timers aside, is the result of reading it from the start (course.h).
#pragma once

#include "store/games.h"

// Each comment gives the entry's text. Saved games outlive releases: never change one's meaning.
typedef enum {
    // Settings and announcements, which an undo leaves in place.
    ENTRY_BOARD,   // ID
    ENTRY_TITLE,   // LANGUAGE TEXT
    ENTRY_NOTE,    // TEXT
    ENTRY_AGENTS,  // LANGUAGE SECONDS
    ENTRY_PACE,    // the seconds of each Clock, then Pace's flags; the fourth may be absent
    ENTRY_SEATING, // WORD
    ENTRY_NAME,    // SEAT NAME
    ENTRY_PLAYER,  // SEAT KIND [PROGRAM]
    ENTRY_SEED,    // NUMBER, for the lots, the bots and the calls' lengths
    ENTRY_DEAL,    // a record's header; the game starts here
    ENTRY_NOTICE,  // SEAT KEY
    ENTRY_UNDO,    // NUMBER: play after that many entries, up to here, no longer counts
    ENTRY_SWAP,    // SEAT SEAT: the judge had their cards, and so their nights, the wrong way round
    // Play.
    ENTRY_ACT,     // a record line, by a person or by their clock
    ENTRY_AUTO,    // a record line that the table played: a bot's, a lot, an early answer
    ENTRY_EARLY,   // a record line, answered in a night turn before the game asks for it
    ENTRY_HEARD,   // a record line of talk by day, which needs no floor: a judge noted it
    ENTRY_FORFEIT, // SEAT
    ENTRY_TURN,    // SEAT has had its turn; with 0, the judge has said or shown all
    ENTRY_LAP,     // the next lap begins
    ENTRY_PASS,    // the feed's hold ends
    ENTRY_CALL,    // ROLE is called for its news, or for the judge to learn who holds it
    ENTRY_CARDS,   // SEAT ROLE, once or more: what the judge has learnt; seat 0 for a spare
    // The only entry of a game that was played elsewhere.
    ENTRY_RECORD, // its whole record
    ENTRY_KIND_COUNT,
} EntryKind;

typedef struct {
    EntryKind kind;
    char *text; // stays where it is for as long as the entry lasts
} Entry;

typedef struct {
    Entry *entries;
    size_t count;
    size_t capacity;
    size_t bytes; // of all the texts
} Journal;

static inline bool entry_is_play(EntryKind kind) {
    return kind >= ENTRY_ACT;
}

void journal_add(Journal *journal, EntryKind kind, const char *text);
void journal_printf(Journal *journal, EntryKind kind, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void journal_truncate(Journal *journal, size_t count);
void journal_free(Journal *journal);

// Fills an empty journal. Free it either way.
bool journal_load(Journal *journal, Store *store, GameId game, Error *error);

// Writes the entries after the first `saved`, for the store's next commit.
void journal_save(const Journal *journal, size_t saved, Store *store, GameId game);

// The error for a saved game whose entry at `index` makes no sense. Returns false.
bool journal_fail(GameId game, size_t index, Error *error);

// Each takes one word of an entry's text, and the blank after it. False if it is not there.
bool entry_number(const char **text, uint64_t most, uint64_t *number);
bool entry_word(const char **text, const char *const *words, int word_count, int *index);
