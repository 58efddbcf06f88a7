// Standings in each of their forms. Every function appends to `out`.
#pragma once

#include "season/standings.h"

// ---- tables.c: for people to read, at a terminal or on a page

// Takes a table's cells row by row. The first row is the heading.
typedef struct TableSink TableSink;
struct TableSink {
    // `layout` lasts until `end`, and has a letter for each column: aligned left or right.
    void (*begin)(TableSink *sink, const char *layout);
    void (*cell)(TableSink *sink, const char *text);
    void (*end)(TableSink *sink);
};

// The season or the days, and which games were counted.
void report_summary(Buffer *out, const Standings *standings);

// The same, of one person's games.
void report_summary_of(Buffer *out, const Standings *standings, int person);

void report_players(TableSink *sink, const Standings *standings);
void report_roles(TableSink *sink, const WinCount by_role[static ROLE_COUNT], Lang lang);
void report_boards(TableSink *sink, const Standings *standings);
void report_games_of(TableSink *sink, const Standings *standings, int person);
void report_scorecard(TableSink *sink, const Club *club, const ClubGame *game);

// Who sat there: a person by the name that he goes by, a bot, or nobody named.
const char *report_seat_name(const Club *club, const ClubGame *game, int seat);

// ---- report_html.c: one page with no script, which fetches nothing
void report_html(Buffer *out, const Standings *standings);

// ---- report_csv.c: a row for each player
void report_csv(Buffer *out, const Standings *standings);

// ---- report_json.c: these write fields into an open object

void report_json(Buffer *out, const Standings *standings);

// What only a host is shown: the period's latest `most` games with their scorecards; the names to
// ask about; and the people's other names, with the named seasons.
void report_json_games(Buffer *out, const Standings *standings, int most);
void report_json_doubts(Buffer *out, const Club *club);
void report_json_book(Buffer *out, const Club *club);
