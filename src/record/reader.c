// Splits a file into games, and each game into its header and its sections.
#include "base/memory.h"
#include "record/header.h"
#include "record/noted_header.h"
#include "record/noted_play.h"
#include "record/record.h"
#include "record/sections.h"

#include <stdlib.h>
#include <string.h>

struct RecordReader {
    Source *source;
    Scanner line;     // at the first word of the next line that says something
    const char *text; // the whole of it
    bool has_line;
    bool source_failed;
    bool after_fault; // the rest of that game is still to be skipped
    bool is_unmarked; // the game has no `gavel 1`, so the next need have none
    bool is_past_header;
    Header header;
    Sections sections;
    NotedLine noted;
    Record record;
};

static void advance(RecordReader *reader) {
    const char *text = NULL;
    do {
        text = source_line(reader->source);
        reader->line = header_scan(text ? text : "");
    } while (text && scanner_at_end(&reader->line));
    reader->text = text;
    reader->has_line = text != NULL;
}

RecordReader *record_reader_new(Source *source) {
    RecordReader *reader = memory_new(1, sizeof *reader);
    reader->source = source;
    reader->record.log = log_new();
    advance(reader);
    return reader;
}

void record_reader_free(RecordReader *reader) {
    if (reader) {
        sections_free(&reader->sections);
        buffer_free(&reader->noted.speech);
        log_free(&reader->record.log);
        free(reader);
    }
}

static NotedHeaderKind noted_kind(const RecordReader *reader) {
    bool is_own = header_has_line(&reader->line) || scanner_is(&reader->line, "night");
    return is_own ? NOTED_NOTHING : noted_header_kind(&reader->header, reader->text);
}

static bool game_goes_on(const RecordReader *reader) {
    if (!reader->has_line || scanner_is(&reader->line, "gavel")) {
        return false;
    }
    return !reader->is_unmarked || !reader->is_past_header ||
           !(header_has_line(&reader->line) ||
             noted_header_opens_game(&reader->header, reader->text));
}

static RecordStatus malformed_here(const RecordReader *reader, Error *error) {
    error->line = source_line_number(reader->source);
    return RECORD_MALFORMED;
}

// A fault in the bytes ends the file, and is reported once.
static bool take_source_error(RecordReader *reader, Error *error) {
    if (reader->has_line || reader->source_failed || !source_error(reader->source)) {
        return false;
    }
    reader->source_failed = true;
    *error = *source_error(reader->source);
    return true;
}

static RecordStatus check_deal(const Record *record, Error *error) {
    FOR_EACH_SEAT (seat, seats_up_to(record->deal.seat_count) | record->label.bots) {
        if (record->deal.role[seat] == ROLE_NONE) {
            error_set(error, record->line, "record.seat_missing", ARGS(NUMBER_ARG("seat", seat)));
            return RECORD_MALFORMED;
        }
    }
    if (!deal_check(&record->deal, error)) {
        error->line = record->line;
        return RECORD_WRONG;
    }
    return RECORD_AGREES;
}

static bool read_notes(RecordReader *reader, Error *error) {
    const char *names[SEAT_SLOTS];
    const Header *header = &reader->header;
    names_list(names, header->names);
    buffer_free(&reader->noted.speech);
    return notes_read(&reader->noted, reader->text, &(Roll){header->deal.seat_count, names}, error);
}

static bool header_goes_on(RecordReader *reader) {
    if (!game_goes_on(reader) || header_takes_line(&reader->header, &reader->line)) {
        return game_goes_on(reader);
    }
    if (sections_has_line(&reader->line)) {
        return noted_kind(reader) != NOTED_NOTHING;
    }
    read_notes(reader, &(Error){0}); // a fault after the heading is the night's
    return reader->noted.notes[0].kind != NOTE_HEADING ||
           noted_header_opens_game(&reader->header, reader->text);
}

// Notes may begin with any line of their header.
static bool start_header(RecordReader *reader, Error *error) {
    reader->header = header_new(false, board_by_id);
    reader->is_past_header = false;
    reader->is_unmarked = !scanner_is(&reader->line, "gavel");
    if (reader->is_unmarked &&
        (header_takes_line(&reader->header, &reader->line) || noted_kind(reader))) {
        return true;
    }
    bool started = header_start(&reader->header, &reader->line, false, board_by_id, error);
    if (!started) {
        malformed_here(reader, error);
    }
    advance(reader);
    return started;
}

static bool read_header_line(RecordReader *reader, Error *error) {
    NotedHeaderKind kind = noted_kind(reader);
    return kind ? noted_header_read(&reader->header, kind, reader->text, error)
                : header_read_line(&reader->header, &reader->line, error);
}

static RecordStatus read_header(RecordReader *reader, Error *error) {
    Record *record = &reader->record;
    if (!start_header(reader, error)) {
        return RECORD_MALFORMED;
    }
    for (; header_goes_on(reader); advance(reader)) {
        if (!read_header_line(reader, error)) {
            return malformed_here(reader, error);
        }
    }
    reader->is_past_header = true;
    record->label = reader->header.label;
    if (!*record->label.title) {
        memcpy(record->label.title, reader->header.caption, sizeof record->label.title);
    }
    record->deal = reader->header.deal;
    record->deal.rules = header_rules(&reader->header);
    memcpy(record->board_id, reader->header.board.id, sizeof record->board_id);
    memcpy(record->names, reader->header.names, sizeof record->names);
    return take_source_error(reader, error) ? RECORD_MALFORMED : check_deal(record, error);
}

static RecordStatus read_own_line(RecordReader *reader, Error *error) {
    if (header_has_line(&reader->line)) {
        error_set(error, 0, "record.late_header", ARGS(TEXT_ARG("word", reader->line.word)));
        return malformed_here(reader, error);
    }
    if (!sections_has_line(&reader->line)) {
        header_unknown_line(&reader->line, error);
        return malformed_here(reader, error);
    }
    return sections_read_line(&reader->sections, &reader->line, source_line_number(reader->source),
                              error);
}

// A line that Gavel would write is read as that, and any other as a judge's.
static RecordStatus read_line(RecordReader *reader, Error *error) {
    bool is_late = header_has_line(&reader->line);
    RecordStatus status = read_own_line(reader, error);
    if (status != RECORD_MALFORMED) {
        return status;
    }
    Error fault;
    if (read_notes(reader, &fault)) {
        return noted_play(&reader->sections, &reader->noted, source_line_number(reader->source),
                          error);
    }
    if (noted_header_opens_game(&reader->header, reader->text)) {
        error_set(error, 0, "record.late_header",
                  ARGS(TEXT_ARG("word", scanner_start(reader->text).word)));
    } else if (reader->noted.is_free_form && !is_late) {
        *error = fault;
    }
    return malformed_here(reader, error);
}

static RecordStatus read_sections(RecordReader *reader, Error *error) {
    sections_start(&reader->sections, &reader->record);
    reader->record.started = true;
    for (; game_goes_on(reader); advance(reader)) {
        RecordStatus status = read_line(reader, error);
        if (status != RECORD_AGREES) {
            return status;
        }
    }
    return take_source_error(reader, error) ? RECORD_MALFORMED
                                            : sections_finish(&reader->sections, error);
}

RecordStatus record_read(RecordReader *reader, const Record **record, Error *error) {
    *record = &reader->record;
    reader->record.started = false;
    log_truncate(&reader->record.log, 0);
    // Skipping waits until now, so that a fault is told at once however much follows it.
    while (reader->after_fault && game_goes_on(reader)) {
        if (reader->is_unmarked && !reader->is_past_header) {
            read_notes(reader, &(Error){0});
            reader->is_past_header = reader->noted.notes[0].kind == NOTE_HEADING;
        }
        advance(reader);
    }
    if (!reader->has_line) {
        return take_source_error(reader, error) ? RECORD_MALFORMED : RECORD_END;
    }
    reader->record.line = source_line_number(reader->source);
    RecordStatus status = read_header(reader, error);
    if (status == RECORD_AGREES) {
        status = read_sections(reader, error);
    }
    reader->after_fault = status != RECORD_AGREES;
    return status;
}
