// Game records (.ww): reading referees them, and writing adds the rulings.
#pragma once

#include "base/buffer.h"
#include "record/board.h"
#include "record/label.h"
#include "rules/game.h"
#include "view/log.h"

enum {
    MAX_GAME_MOVES = 100000
};

// A game as far as its record could be played.
typedef struct {
    long line;                    // its first
    bool started;                 // false if its header is at fault; the rest is then empty
    char board_id[BOARD_ID_SIZE]; // of its `board` line, if any
    RecordLabel label;
    Deal deal;
    char names[SEAT_SLOTS][NAME_SIZE];
    Game game;
    Log log;
} Record;

typedef enum {
    RECORD_END,       // no game is left
    RECORD_AGREES,    // every move is legal and every ruling holds
    RECORD_WRONG,     // an unplayable deal, an illegal move or a ruling that fails
    RECORD_MALFORMED, // it cannot be read
} RecordStatus;

typedef struct RecordReader RecordReader;

RecordReader *record_reader_new(Source *source);
void record_reader_free(RecordReader *reader);

// Referees the next game, which lasts until the next call. It goes on after a bad game.
RecordStatus record_read(RecordReader *reader, const Record **record, Error *error);

// Appends a whole record, secrets and all, from the full log of a game. `board_id`, `names` and
// any name may be NULL.
void record_write(Buffer *out, const char *board_id, const Deal *deal,
                  const char *const names[SEAT_SLOTS], const Log *log);
void record_write_labelled(Buffer *out, const RecordLabel *label, const char *board_id,
                           const Deal *deal, const char *const names[SEAT_SLOTS], const Log *log);
