#include "record/sections.h"

#include "base/memory.h"

#include <stdlib.h>

static void forget_night(Sections *sections) {
    for (; sections->night_count > 0; sections->night_count--) {
        free((void *)sections->night[sections->night_count - 1].written.act.talk.text);
    }
}

void sections_start(Sections *sections, Record *record) {
    forget_night(sections);
    sections->playback = playback_start(&record->game, &record->deal, &record->log);
    sections->setup = deal_setup(&record->deal);
    sections->play_lines = 0;
    sections->ruled = false;
}

void sections_free(Sections *sections) {
    forget_night(sections);
    free(sections->night);
    buffer_free(&sections->talk_text);
}

static RecordStatus status_at(bool holds, RecordStatus otherwise, long line, Error *error) {
    if (!holds) {
        error->line = line;
    }
    return holds ? RECORD_AGREES : otherwise;
}

static RecordStatus play(Sections *sections, const PlayLine *line, Error *error) {
    bool holds = true;
    if (line->written.act.is_talk) {
        playback_talk(&sections->playback, &line->written.act.talk);
    } else if (!line->must_be_refused) {
        holds = playback_move(&sections->playback, &line->written, error);
    } else if (playback_could_move(&sections->playback, &line->written)) {
        holds = error_set(error, 0, "record.not_refused", NULL);
    }
    return status_at(holds, RECORD_WRONG, line->line, error);
}

// By verb, and within a verb as written. The judge goes first, and the pack's talk among its picks.
static int compare_night_lines(const void *left, const void *right) {
    const PlayLine *lines[] = {left, right};
    int rank[2];
    for (int i = 0; i < 2; i++) {
        const Act *act = &lines[i]->written.act;
        rank[i] = act->is_talk ? VERB_KILL : act->move.seat == JUDGE ? -1 : act->move.verb;
    }
    if (rank[0] != rank[1]) {
        return rank[0] - rank[1];
    }
    return (lines[0]->line > lines[1]->line) - (lines[0]->line < lines[1]->line);
}

RecordStatus sections_finish(Sections *sections, Error *error) {
    RecordStatus status = RECORD_AGREES;
    if (sections->night_count > 0) {
        qsort(sections->night, sections->night_count, sizeof *sections->night, compare_night_lines);
    }
    for (size_t i = 0; i < sections->night_count && status == RECORD_AGREES; i++) {
        status = play(sections, &sections->night[i], error);
    }
    forget_night(sections);
    return status;
}

static RecordStatus play_out(Sections *sections, long line, Error *error) {
    RecordStatus status = sections_finish(sections, error);
    if (status != RECORD_AGREES) {
        return status;
    }
    return status_at(playback_play_out(&sections->playback, error), RECORD_WRONG, line, error);
}

static bool is_heading(const Scanner *scanner) {
    return scanner_is(scanner, "night") || scanner_is(scanner, "day");
}

static Section section_after(Section section) {
    return (Section){section.number + !section.night, !section.night};
}

static RecordStatus out_of_order(Section due, long line, Error *error) {
    error_set(
        error, line, "record.section_order",
        ARGS(TEXT_ARG("word", due.night ? "night" : "day"), NUMBER_ARG("number", due.number)));
    return RECORD_MALFORMED;
}

static RecordStatus start_section(Sections *sections, Scanner *scanner, long line, Error *error) {
    Playback *playback = &sections->playback;
    Section due = section_after(playback->section);
    Section written = {.night = scanner_is(scanner, "night")};
    if (!is_heading(scanner)) {
        return out_of_order(due, line, error);
    }
    scanner_next(scanner);
    if (!scanner_take_number(scanner, &written.number)) {
        return out_of_order(due, line, error);
    }
    RecordStatus status = status_at(scanner_finish(scanner, error), RECORD_MALFORMED, line, error);
    if (status == RECORD_AGREES) {
        status = play_out(sections, line, error);
    }
    if (status != RECORD_AGREES) {
        return status;
    }
    bool is_due = written.number == due.number && written.night == due.night;
    // Only its own day may follow the night whose deaths ended the game. A game that ends
    // before any decision still has its first night.
    if (game_is_over(playback->game) && ((due.night && due.number > 1) || !is_due)) {
        error_set(error, line, "record.after_end", NULL);
        return RECORD_WRONG;
    }
    if (!is_due) {
        return out_of_order(due, line, error);
    }
    playback_enter(playback, due);
    sections->ruled = false;
    return RECORD_AGREES;
}

static bool check_ruling(const Findings *findings, Ruling written, Error *error) {
    Ruling found = findings_ruling(findings, written.kind, written.seats);
    if (ruling_equal(written, found)) {
        return true;
    }
    Buffer texts[2] = {{0}, {0}};
    ruling_format(&texts[0], written);
    ruling_format(&texts[1], found);
    error_set(error, 0, "record.ruling",
              ARGS(TEXT_ARG("written", texts[0].data), TEXT_ARG("found", texts[1].data)));
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    return false;
}

static RecordStatus read_ruling(Sections *sections, Scanner *scanner, long line, Error *error) {
    const Playback *playback = &sections->playback;
    Ruling ruling;
    if (!ruling_read(&ruling, scanner, playback->section, error)) {
        return status_at(false, RECORD_MALFORMED, line, error);
    }
    if (ruling.kind == RULING_TOLD && seats_first(ruling.seats) > playback->game->seat_count) {
        error_set(error, line, "refusal.no_such_seat", NULL);
        return RECORD_WRONG;
    }
    if (!sections->ruled) {
        RecordStatus status = play_out(sections, line, error);
        if (status != RECORD_AGREES) {
            return status;
        }
        sections->findings =
            findings_of(playback->section, &sections->setup, playback->log, playback->log->count);
        sections->ruled = true;
    }
    return status_at(check_ruling(&sections->findings, ruling, error), RECORD_WRONG, line, error);
}

static bool check_before_rulings(const Sections *sections, Error *error) {
    return !sections->ruled || error_set(error, 0, "record.after_ruling", NULL);
}

static bool read_discussion(Sections *sections, Scanner *scanner, Error *error) {
    if (sections->playback.section.night) {
        return error_set(error, 0, "record.day_only", ARGS(TEXT_ARG("word", scanner->word)));
    }
    scanner_next(scanner);
    if (!scanner_finish(scanner, error) || !check_before_rulings(sections, error)) {
        return false;
    }
    playback_to_discussion(&sections->playback);
    return true;
}

static bool read_play_line(Sections *sections, Scanner *scanner, PlayLine *line, Error *error) {
    if (++sections->play_lines > MAX_GAME_MOVES) {
        return error_set(error, 0, "record.move_limit", ARGS(NUMBER_ARG("most", MAX_GAME_MOVES)));
    }
    line->must_be_refused = scanner_take(scanner, "refuse");
    int seat_count = sections->playback.game->seat_count;
    if (!act_scan(&line->written, scanner, seat_count, &sections->talk_text, error)) {
        return false;
    }
    if (!line->written.act.is_talk) {
        return check_before_rulings(sections, error);
    }
    return !line->must_be_refused || error_set(error, 0, "record.refuse_talk", NULL);
}

static void keep_for_night(Sections *sections, PlayLine line) {
    Talk *talk = &line.written.act.talk;
    talk->text = talk->text ? memory_copy_text(talk->text) : NULL;
    sections->night = memory_grow(sections->night, &sections->night_capacity,
                                  sections->night_count + 1, sizeof line);
    sections->night[sections->night_count++] = line;
}

bool sections_has_line(const Scanner *scanner) {
    return (scanner->word[0] >= '0' && scanner->word[0] <= '9') || is_heading(scanner) ||
           ruling_has_line(scanner) || scanner_is(scanner, "discussion") ||
           scanner_is(scanner, "refuse") || scanner_is(scanner, "wolves") ||
           scanner_is(scanner, "lot") || scanner_is(scanner, "judge");
}

RecordStatus sections_read_line(Sections *sections, Scanner *scanner, long line, Error *error) {
    if (is_heading(scanner) || sections->playback.section.number == 0) {
        return start_section(sections, scanner, line, error);
    }
    if (ruling_has_line(scanner)) {
        return read_ruling(sections, scanner, line, error);
    }
    if (scanner_is(scanner, "discussion")) {
        return status_at(read_discussion(sections, scanner, error), RECORD_MALFORMED, line, error);
    }
    PlayLine play_line = {.line = line};
    if (!read_play_line(sections, scanner, &play_line, error)) {
        return status_at(false, RECORD_MALFORMED, line, error);
    }
    if (sections->playback.section.night && !sections->ruled) {
        keep_for_night(sections, play_line);
        return RECORD_AGREES;
    }
    return play(sections, &play_line, error);
}
