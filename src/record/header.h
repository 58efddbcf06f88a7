// The header lines that game records and board files share.
#pragma once

#include "record/board.h"
#include "record/label.h"
#include "record/scanner.h"

enum {
    RECORD_VERSION = 1
};

typedef bool (*BoardFinder)(const char *id, Board *board, Error *error);

typedef struct {
    BoardFinder find_board; // for a `board` line; that board is a file with a header too
    bool is_board_file;
    Board board; // its rules are those of the `board` line, or the defaults
    bool has_deck;
    HouseRules changed; // the `rule` lines, which override a `board` line wherever it stands
    bool is_changed[HOUSE_RULE_COUNT];
    RecordLabel label;
    char caption[NAME_SIZE]; // "第一局" in notes: the title, if no line gives one
    bool has_roll;           // "玩家：" has listed the seats
    Deal deal;
    char names[SEAT_SLOTS][NAME_SIZE];
} Header;

// For a game with no `gavel 1`.
Header header_new(bool is_board_file, BoardFinder find_board);

// Reads the line `gavel 1`, at its first word.
bool header_start(Header *header, Scanner *scanner, bool is_board_file, BoardFinder find_board,
                  Error *error);

// A scanner at the line's first word, where a colon ends a header's: "板子：预女猎白".
Scanner header_scan(const char *line);

// Whether the scanner is at the first word of a header line.
bool header_has_line(const Scanner *scanner);
// The same, or at "3号 女巫 小明" for a seat that has no line yet.
bool header_takes_line(const Header *header, const Scanner *scanner);
bool header_read_line(Header *header, Scanner *scanner, Error *error);

// Each refuses a seat that no table has, or that has another already.
bool header_deal_seat(Header *header, long seat, Role role, Error *error);
bool header_name_seat(Header *header, long seat, const char *name, Error *error);

// Whether the words begin "12月25".
bool header_is_yearless_date(const char *words);

// The date among the words from the scanner's on, less any weekday. If `rest` is not NULL it
// becomes the text that follows the date, and else there may be none.
bool header_read_date(Header *header, Scanner *scanner, const char **rest, Error *error);

// The house rules that the lines add up to.
HouseRules header_rules(const Header *header);

// A line for each part that it has.
void header_format_label(Buffer *out, const RecordLabel *label);

// The line that seats a player.
void header_format_seat(Buffer *out, int seat, Role role, const char *name);

// The error for a line that starts with no known word.
bool header_unknown_line(const Scanner *scanner, Error *error);
