// Boards: a deck with its house rules. The built-in ones are the files of boards/.
#pragma once

#include "base/buffer.h"
#include "rules/setup.h"
#include "text/catalog.h"
#include "text/name.h"
#include "text/source.h"

enum {
    BOARD_ID_SIZE = 24
};

typedef struct {
    char id[BOARD_ID_SIZE];            // empty unless it is built in
    char title[LANG_COUNT][NAME_SIZE]; // empty if it has none
    Setup setup;
} Board;

// The built-in boards by size, the usual one of each size first. False past the last.
bool board_built_in(size_t index, Board *board);

// NULL past the last.
const char *board_built_in_id(size_t index);

// By its id or its Chinese title. False, with a suggestion in the error, for an unknown one.
bool board_by_id(const char *id, Board *board, Error *error);

// The usual board for so many players.
bool board_usual(int players, Board *board, Error *error);

// Reads a board file, and checks that it can be played.
bool board_read(Source *source, Board *board, Error *error);
void board_write(Buffer *out, const Board *board);

// Whether it has only the basic roles, a fair share of wolves, and no more than one unusual rule.
bool board_suits_beginners(const Board *board);

// Sets each rule in which the 华山论剑 league departs from the default.
void board_take_league_rules(HouseRules *rules);
