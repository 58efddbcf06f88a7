#include "puzzles/check/difference.h"

#include "puzzles/check/diagnosis.h"
#include "puzzles/credibility/game.h"
#include "text/width.h"

#include <ctype.h>

enum {
    CONTEXT_LINES = 3,
    LABEL_COLUMNS = 9,
};

static OutputLine our_line(const Trial *trial) {
    return lines_at(&trial->ours, trial->comparison.our_line);
}

static OutputLine their_line(const Trial *trial) {
    return line_trimmed(lines_at(&trial->run.output, trial->comparison.their_line));
}

static void show_line(ReportPage *page, const char *style, const char *label, OutputLine line) {
    buffer_printf(&page->text, "%s  ", style);
    width_pad(&page->text, catalog_text(page->lang, label), LABEL_COLUMNS - 2);
    if (line.text) {
        page_add_quoted(page, line);
    } else {
        buffer_add(&page->text, catalog_text(page->lang, "check.nothing_more"));
    }
    buffer_printf(&page->text, "%s\n", page->plain);
}

static void point_at(ReportPage *page, size_t column) {
    buffer_printf(&page->text, "%*s^\n", (int)(LABEL_COLUMNS + column), "");
}

static bool differ_only_in_spelling(OutputLine a, OutputLine b) {
    for (size_t i = 0, j = 0;; i++, j++) {
        for (; i < a.length && !isalnum((unsigned char)a.text[i]); i++) {
        }
        for (; j < b.length && !isalnum((unsigned char)b.text[j]); j++) {
        }
        if (i == a.length || j == b.length) {
            return i == a.length && j == b.length;
        }
        if (tolower((unsigned char)a.text[i]) != tolower((unsigned char)b.text[j])) {
            return false;
        }
    }
}

static void show_layout(ReportPage *page, const Check *check, long number) {
    OutputLine theirs = their_line(&check->failure);
    page_say(page, NULL, theirs.length > 0 ? "check.trailing_blank" : "check.blank_line",
             ARGS(NUMBER_ARG("line", number)));
    if (theirs.length > 0) {
        show_line(page, "", "check.yours", theirs);
        point_at(page, theirs.length);
    }
}

void difference_show(ReportPage *page, const Check *check) {
    const Trial *trial = &check->failure;
    long number = check->lines_before + (long)trial->comparison.their_line + 1;
    if (trial->comparison.fault == FAULT_LAYOUT) {
        show_layout(page, check, number);
        return;
    }
    page_say(page, NULL, "check.first_difference", ARGS(NUMBER_ARG("line", number)));
    size_t index = trial->comparison.our_line;
    for (size_t i = index > CONTEXT_LINES ? index - CONTEXT_LINES : 0; i < index; i++) {
        OutputLine line = lines_at(&trial->ours, i);
        buffer_printf(&page->text, "%*s%.*s\n", LABEL_COLUMNS, "", (int)line.length, line.text);
    }
    OutputLine ours = our_line(trial);
    OutputLine theirs = their_line(trial);
    show_line(page, page->bad, "check.yours", theirs);
    show_line(page, page->good, "check.right", ours);
    size_t same = 0;
    while (same < ours.length && same < theirs.length && ours.text[same] == theirs.text[same]) {
        same++;
    }
    if (same > 0) {
        point_at(page, same);
    }
}

// A prompt or a debugging line: the right line does come, after text that is none of the problem's.
static bool has_stray_text(const Trial *trial, int part) {
    OutputLine ours = our_line(trial);
    OutputLine theirs = their_line(trial);
    if (!ours.text || !theirs.text) {
        return false;
    }
    if (theirs.length > ours.length) {
        OutputLine before = {theirs.text, theirs.length - ours.length};
        if (line_equals(ours, (OutputLine){theirs.text + before.length, ours.length})) {
            return strspn(before.text, " \t0") < before.length && !diagnosis_rule(part, before);
        }
    }
    OutputLines lines = lines_of(&trial->run.output);
    OutputLine line;
    for (size_t i = 0; (line = lines_next(&lines)).text; i++) {
        if (i > trial->comparison.their_line && diagnosis_rule(part, line)) {
            break;
        }
    }
    return !diagnosis_rule(part, theirs) && line.text && line_equals(ours, line_trimmed(line));
}

// What a glance at the two lines might miss. NULL if there is nothing to add.
static const char *observation(const Trial *trial) {
    OutputLine ours = our_line(trial);
    OutputLine theirs = their_line(trial);
    if (!ours.text || !theirs.text) {
        return trial->run.output.length == 0 ? "check.printed_nothing" : NULL;
    }
    if (differ_only_in_spelling(ours, theirs)) {
        return "check.only_spelling";
    }
    bool ours_comes_next = line_equals(
        ours, line_trimmed(lines_at(&trial->run.output, trial->comparison.their_line + 1)));
    bool theirs_comes_next =
        line_equals(theirs, lines_at(&trial->ours, trial->comparison.our_line + 1));
    if (ours_comes_next) {
        return theirs_comes_next ? "check.swapped" : "check.extra_line";
    }
    return theirs_comes_next ? "check.missing_line" : NULL;
}

static void say_rule(ReportPage *page, const char *rule) {
    if (rule) {
        page_say(page, NULL, "check.rule", ARGS(KEY_ARG("rule", rule)));
    }
}

// Whether a case ends with `line` although it goes on with `other`.
static bool ends_sooner(int part, OutputLine line, OutputLine other) {
    bool ends = !line.text || line_starts_with(line, "Case");
    bool opens = line_starts_with(other, "Case") || line_starts_with(other, "000:00 red") ||
                 line_starts_with(other, "000 red");
    return ends && !opens && diagnosis_rule(part, other);
}

// The line that comes first in time is the one at fault: theirs should not be there, or ours is
// missing. The later one is dropped. If neither comes first, both rules may bear on it.
static void explain_rules(ReportPage *page, int part, OutputLine lines[static 2]) {
    const char *rules[2] = {diagnosis_rule(part, lines[0]), diagnosis_rule(part, lines[1])};
    for (int i = 0; i < 2; i++) {
        int other = line_minute(lines[1 - i]);
        if (ends_sooner(part, lines[i], lines[1 - i])) {
            rules[i] = part <= 2 ? "warcraft.rule.stop_12" : "warcraft.rule.end_34";
        } else if (other != NO_MINUTE && rules[1 - i] && other < line_minute(lines[i])) {
            rules[i] = NULL;
            lines[i] = (OutputLine){0};
        }
    }
    say_rule(page, rules[0]);
    say_rule(page, rules[0] && rules[1] && strcmp(rules[0], rules[1]) == 0 ? NULL : rules[1]);
}

static void explain_warcraft(ReportPage *page, const Trial *trial, int part) {
    OutputLine named[2] = {our_line(trial), their_line(trial)};
    explain_rules(page, part, named);
    if (line_starts_with(named[0], "It")) { // of the warrior in the line before
        named[0] = lines_at(&trial->ours, trial->comparison.our_line - 1);
    }
    // The case that the line belongs to, or would have followed.
    int which = -1;
    size_t header = 0;
    OutputLines lines = lines_of(&trial->ours);
    for (size_t i = 0; i < trial->comparison.our_line; i++) {
        if (line_starts_with(lines_next(&lines), "Case")) {
            which++;
            header = i;
        }
    }
    Buffer story = {0};
    if (which >= 0) {
        diagnosis_backstory(&story, page->lang, &trial->cases[which].scenario,
                            trial->comparison.our_line - header, named);
    }
    if (story.length > 0) {
        page_say(page, NULL, "check.backstory", ARGS(NUMBER_ARG("part", part)));
        page_list(page, &story);
    }
    buffer_free(&story);
}

static void explain_credibility(ReportPage *page, const Trial *trial) {
    OutputLine theirs = their_line(trial);
    bool is_verdict = line_find(theirs, "rue") || line_find(theirs, "alse");
    if (!our_line(trial).text || !is_verdict || theirs.length > strlen("false")) {
        say_rule(page, "credibility.protocol");
        return;
    }
    page_say(page, NULL, "check.our_trace", NULL);
    buffer_add_char(&page->text, '\n');
    credibility_play(&trial->cases[trial->comparison.our_line].deal, &page->text);
}

void difference_explain(ReportPage *page, const Check *check) {
    const Trial *trial = &check->failure;
    if (check->problem->part == CREDIBILITY_GAME) {
        explain_credibility(page, trial);
        return;
    }
    if (has_stray_text(trial, check->problem->part)) {
        page_say(page, NULL, "check.stray_text", NULL);
        return;
    }
    const char *observed = observation(trial);
    if (observed) {
        page_say(page, NULL, observed, NULL);
    }
    explain_warcraft(page, trial, check->problem->part);
}
