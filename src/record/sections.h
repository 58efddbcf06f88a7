// Reads and referees the lines after a game's header: nights, days, moves, talk and rulings.
#pragma once

#include "record/playback.h"
#include "record/record.h"

// A move, a `refuse` or a piece of talk.
typedef struct {
    long line;
    WrittenAct written;
    bool must_be_refused;
    Side told; // what its mover must be shown, if the line says
} PlayLine;

typedef struct {
    Playback playback;
    Setup setup;
    long play_lines; // in this game
    bool ruled;      // the section has had a ruling, so it is played out and `findings` is set
    Findings findings;
    // For a judge's notes: of the latest night, and whether today's ballots for sheriff had a word
    // of their own.
    Seats alive_at_dusk;
    Seats night_dead;
    bool names_election;
    bool has_just_tied; // and nothing has been played since
    bool is_unheaded;   // the day began with "上警", and its heading may yet come
    Buffer talk_text;

    // A night's lines wait here until all are read, as they may come in any order.
    PlayLine *night;
    Move waiting_take; // among them, if a seat takes another card
    size_t night_count;
    size_t night_capacity;
} Sections;

// Starts the record's game. A zeroed Sections may be started, and started again.
void sections_start(Sections *sections, Record *record);
void sections_free(Sections *sections);

// Whether the scanner is at the first word of such a line.
bool sections_has_line(const Scanner *scanner);

// Each gives RECORD_AGREES while all is well. An error may be of an earlier line of the night.
RecordStatus sections_read_line(Sections *sections, Scanner *scanner, long line, Error *error);
RecordStatus sections_enter(Sections *sections, Section written, long line, Error *error);
RecordStatus sections_play(Sections *sections, const PlayLine *line, Error *error);
RecordStatus sections_discuss(Sections *sections, long line, Error *error);
RecordStatus sections_rule(Sections *sections, Ruling ruling, long line, Error *error);
RecordStatus sections_finish(Sections *sections, Error *error);
