#include "record/sections.h"

#include "base/memory.h"

#include <stdlib.h>

static void forget_night(Sections *sections) {
    sections->waiting_take = (Move){0};
    for (; sections->night_count > 0; sections->night_count--) {
        free((void *)sections->night[sections->night_count - 1].written.act.talk.text);
    }
}

void sections_start(Sections *sections, Record *record) {
    forget_night(sections);
    sections->playback = playback_start(&record->game, &record->deal, &record->log);
    sections->setup = deal_setup(&record->deal);
    sections->play_lines = 0;
    sections->ruled = sections->is_unheaded = false;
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

static bool check_told(const Log *log, size_t start, int seat, Side told, Error *error) {
    Side shown = SIDE_UNKNOWN;
    for (size_t i = start; i < log->count; i++) {
        const Event *event = &log->entries[i].event;
        if (event->seat == seat && event->kind == EVENT_SIDE_SEEN) {
            shown = (Side)event->value;
        } else if (event->seat == seat && event->kind == EVENT_ROLE_SEEN) {
            shown = role_side((Role)event->value);
        }
    }
    return shown == told ||
           error_set(error, 0, "record.other_answer", ARGS(NUMBER_ARG("seat", seat)));
}

static RecordStatus play(Sections *sections, const PlayLine *line, Error *error) {
    bool holds = true;
    if (line->written.act.is_talk) {
        playback_talk(&sections->playback, &line->written.act.talk);
    } else if (!line->must_be_refused) {
        const Log *log = sections->playback.log;
        size_t start = log->count;
        holds =
            playback_move(&sections->playback, &line->written, error) &&
            (!line->told || check_told(log, start, line->written.act.move.seat, line->told, error));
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

static Seats last_nights_dead(const Playback *playback) {
    Seats dead = 0;
    for (size_t i = playback->log->count; i-- > playback->noted;) {
        const Event *event = &playback->log->entries[i].event;
        dead |= event->kind == EVENT_DOOMED ? seat_bit(event->seat) : 0;
    }
    return dead;
}

RecordStatus sections_enter(Sections *sections, Section written, long line, Error *error) {
    Playback *playback = &sections->playback;
    bool is_late_heading =
        sections->is_unheaded && !written.night && written.number == playback->section.number;
    sections->is_unheaded = false;
    if (is_late_heading) {
        return RECORD_AGREES;
    }
    Section due = section_after(playback->section);
    RecordStatus status = play_out(sections, line, error);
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
    sections->alive_at_dusk = due.night ? playback->game->alive : sections->alive_at_dusk;
    sections->night_dead = due.night ? 0 : last_nights_dead(playback);
    sections->ruled = sections->names_election = sections->has_just_tied = false;
    playback_enter(playback, due);
    return RECORD_AGREES;
}

static RecordStatus read_heading(Sections *sections, Scanner *scanner, long line, Error *error) {
    Section written = {.night = scanner_is(scanner, "night")};
    if (!(scanner_take(scanner, "night") || scanner_take(scanner, "day")) ||
        !scanner_take_number(scanner, &written.number)) {
        return out_of_order(section_after(sections->playback.section), line, error);
    }
    return scanner_finish(scanner, error) ? sections_enter(sections, written, line, error)
                                          : status_at(false, RECORD_MALFORMED, line, error);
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

RecordStatus sections_rule(Sections *sections, Ruling ruling, long line, Error *error) {
    const Playback *playback = &sections->playback;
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

RecordStatus sections_discuss(Sections *sections, long line, Error *error) {
    if (sections->playback.section.night) {
        error_set(error, line, "record.day_only", ARGS(TEXT_ARG("word", "discussion")));
        return RECORD_MALFORMED;
    }
    if (!check_before_rulings(sections, error)) {
        return status_at(false, RECORD_MALFORMED, line, error);
    }
    playback_to_discussion(&sections->playback);
    return RECORD_AGREES;
}

static bool may_play(Sections *sections, const PlayLine *line, Error *error) {
    if (++sections->play_lines > MAX_GAME_MOVES) {
        return error_set(error, 0, "record.move_limit", ARGS(NUMBER_ARG("most", MAX_GAME_MOVES)));
    }
    if (!line->written.act.is_talk) {
        return check_before_rulings(sections, error);
    }
    return !line->must_be_refused || error_set(error, 0, "record.refuse_talk", NULL);
}

static void keep_for_night(Sections *sections, PlayLine line) {
    if (!line.written.act.is_talk && !line.must_be_refused &&
        line.written.act.move.verb == VERB_TAKE) {
        sections->waiting_take = line.written.act.move;
    }
    Talk *talk = &line.written.act.talk;
    talk->text = talk->text ? memory_copy_text(talk->text) : NULL;
    sections->night = memory_grow(sections->night, &sections->night_capacity,
                                  sections->night_count + 1, sizeof line);
    sections->night[sections->night_count++] = line;
}

RecordStatus sections_play(Sections *sections, const PlayLine *line, Error *error) {
    if (!may_play(sections, line, error)) {
        return status_at(false, RECORD_MALFORMED, line->line, error);
    }
    sections->has_just_tied &= line->written.act.is_talk;
    if (sections->playback.section.night && !sections->ruled) {
        keep_for_night(sections, *line);
        return RECORD_AGREES;
    }
    return play(sections, line, error);
}

bool sections_has_line(const Scanner *scanner) {
    return (scanner->word[0] >= '0' && scanner->word[0] <= '9') || is_heading(scanner) ||
           ruling_has_line(scanner) || scanner_is(scanner, "discussion") ||
           scanner_is(scanner, "refuse") || scanner_is(scanner, "wolves") ||
           scanner_is(scanner, "lot") || scanner_is(scanner, "judge");
}

RecordStatus sections_read_line(Sections *sections, Scanner *scanner, long line, Error *error) {
    if (is_heading(scanner) || sections->playback.section.number == 0) {
        return read_heading(sections, scanner, line, error);
    }
    if (ruling_has_line(scanner)) {
        Ruling ruling;
        return ruling_read(&ruling, scanner, sections->playback.section, error)
                   ? sections_rule(sections, ruling, line, error)
                   : status_at(false, RECORD_MALFORMED, line, error);
    }
    if (scanner_take(scanner, "discussion")) {
        return scanner_finish(scanner, error) ? sections_discuss(sections, line, error)
                                              : status_at(false, RECORD_MALFORMED, line, error);
    }
    PlayLine play_line = {.line = line, .must_be_refused = scanner_take(scanner, "refuse")};
    if (!act_scan(&play_line.written, scanner, sections->playback.game->seat_count,
                  &sections->talk_text, error)) {
        return status_at(false, RECORD_MALFORMED, line, error);
    }
    Move move = play_line.written.act.move;
    sections->names_election |= move.verb == VERB_ELECT || move.verb == VERB_REELECT;
    return sections_play(sections, &play_line, error);
}
