// Writes a game's log as a record: every move as it was played, then each section's rulings.
#include "record/act_text.h"
#include "record/header.h"
#include "record/record.h"
#include "record/rulings.h"
#include "record/words.h"

static void write_header(Buffer *out, const RecordLabel *label, const char *board_id,
                         const Deal *deal, const char *const names[SEAT_SLOTS]) {
    buffer_printf(out, "gavel %d\n", RECORD_VERSION);
    header_format_label(out, label);
    if (board_id && *board_id) {
        buffer_printf(out, "board %s\n", board_id);
    }
    rules_format(out, &deal->rules);
    for (int seat = 1; seat <= deal->seat_count; seat++) {
        header_format_seat(out, seat, deal->role[seat], names ? names[seat] : NULL);
    }
    if (deal->spare[0] != ROLE_NONE) {
        buffer_printf(out, "spare %s %s\n", ROLES[deal->spare[0]].key, ROLES[deal->spare[1]].key);
    }
}

static void write_ruling(Buffer *out, const Findings *findings, RulingKind kind, Seats seats) {
    ruling_format(out, findings_ruling(findings, kind, seats));
    buffer_add_char(out, '\n');
}

// `end` is where the section's entries stop. Its rulings reach on to the next decision.
static void write_rulings(Buffer *out, Section section, const Setup *setup, const Log *log,
                          size_t end) {
    while (end < log->count && log->entries[end].event.kind != EVENT_MOVE) {
        end++;
    }
    Findings findings = findings_of(section, setup, log, end);
    for (int seat = 1; section.night && seat <= MAX_SEATS; seat++) {
        if (findings.told[seat]) {
            write_ruling(out, &findings, RULING_TOLD, seat_bit(seat));
        }
    }
    write_ruling(out, &findings, RULING_DEAD, 0);
    if (section.night && findings.has_growl) {
        write_ruling(out, &findings, RULING_GROWL, 0);
    }
    if (!section.night && setup->rules.sheriff) {
        write_ruling(out, &findings, RULING_SHERIFF, 0);
    }
    if (findings.view.result != RESULT_NONE) {
        write_ruling(out, &findings, RULING_WINNER, 0);
        write_ruling(out, &findings, RULING_WINNERS, 0);
    }
}

static void write_heading(Buffer *out, Section section, bool *is_written) {
    if (!*is_written) {
        buffer_printf(out, "\n%s %d\n", section.night ? "night" : "day", section.number);
    }
    *is_written = true;
}

void record_write(Buffer *out, const char *board_id, const Deal *deal,
                  const char *const names[SEAT_SLOTS], const Log *log) {
    record_write_labelled(out, &(RecordLabel){0}, board_id, deal, names, log);
}

void record_write_labelled(Buffer *out, const RecordLabel *label, const char *board_id,
                           const Deal *deal, const char *const names[SEAT_SLOTS], const Log *log) {
    write_header(out, label, board_id, deal, names);
    Setup setup = deal_setup(deal);
    Section section = {0};
    bool is_over = false;
    bool has_lines = false;
    for (size_t i = 0; i < log->count; i++) {
        const Event *event = &log->entries[i].event;
        if (event->kind == EVENT_NIGHT || event->kind == EVENT_DAY) {
            if (section.number > 0) {
                write_heading(out, section, &has_lines); // even if nobody had a decision
                write_rulings(out, section, &setup, log, i);
            }
            section = (Section){event->value, event->kind == EVENT_NIGHT};
            has_lines = false;
        } else if (event->kind == EVENT_MOVE || event->kind == EVENT_TALK) {
            write_heading(out, section, &has_lines);
            act_format(out, &(Act){event->kind == EVENT_TALK, event->move, event->talk});
            buffer_add_char(out, '\n');
        }
        is_over |= event->kind == EVENT_GAME_OVER;
    }
    if (is_over && has_lines) {
        write_rulings(out, section, &setup, log, log->count);
    }
}
