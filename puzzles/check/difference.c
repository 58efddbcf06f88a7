#include "puzzles/check/difference.h"

#include "puzzles/check/diagnosis.h"
#include "puzzles/credibility/game.h"
#include "text/width.h"

enum {
    CONTEXT_LINES = 3,
    LABEL_COLUMNS = 9,
    MOST_RULES_SHOWN = 3,
};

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

static void show_layout(ReportPage *page, const Check *check, long number) {
    OutputLine theirs = trial_their_line(&check->failure);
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
    OutputLine ours = trial_our_line(trial);
    OutputLine theirs = trial_their_line(trial);
    show_line(page, page->bad, "check.yours", theirs);
    show_line(page, page->good, "check.right", ours);
    size_t same = line_common_start(ours, theirs);
    if (same > 0) {
        point_at(page, same);
    }
}

// A prompt or a debugging line: the right line does come, after text that is none of the problem's.
static bool has_stray_text(const Trial *trial, int part) {
    OutputLine ours = trial_our_line(trial);
    OutputLine theirs = trial_their_line(trial);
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
    OutputLine ours = trial_our_line(trial);
    OutputLine theirs = trial_their_line(trial);
    if (!ours.text || !theirs.text) {
        return trial->run.output.length == 0 ? "check.printed_nothing" : NULL;
    }
    if (line_differs_only_in_spelling(ours, theirs)) {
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

static void say_rules(ReportPage *page, const Suspects *suspects) {
    for (int i = 0; i < suspects->count && i < MOST_RULES_SHOWN; i++) {
        const char *first = suspects->count > 1 ? "check.rule_likeliest" : "check.rule";
        page_say(page, NULL, i > 0 ? "check.rule_other" : first,
                 ARGS(KEY_ARG("rule", suspects->rules[i])));
    }
}

static void tell_backstory(ReportPage *page, const Trial *trial, int part) {
    OutputLine named[2] = {trial_our_line(trial), trial_their_line(trial)};
    int minutes[2] = {line_minute(named[0]), line_minute(named[1])};
    if (minutes[0] != minutes[1] && minutes[0] != NO_MINUTE && minutes[1] != NO_MINUTE) {
        named[minutes[0] < minutes[1]] = (OutputLine){0}; // the later one is not at fault
    }
    if (line_starts_with(named[0], "It")) { // of the warrior in the line before
        named[0] = lines_at(&trial->ours, trial->comparison.our_line - 1);
    }
    WrongCase wrong = trial_wrong_case(trial);
    Buffer story = {0};
    if (trial->comparison.our_line > 0) {
        diagnosis_backstory(&story, page->lang, wrong.scenario,
                            trial->comparison.our_line - wrong.header, named);
    }
    if (story.length > 0) {
        page_say(page, NULL, "check.backstory", ARGS(NUMBER_ARG("part", part)));
        page_list(page, &story);
    }
    buffer_free(&story);
}

static void explain_credibility(ReportPage *page, const Trial *trial) {
    OutputLine theirs = trial_their_line(trial);
    bool is_verdict = line_find(theirs, "rue") || line_find(theirs, "alse");
    if (!trial_our_line(trial).text || !is_verdict || theirs.length > strlen("false")) {
        say_rules(page, &(Suspects){{"credibility.protocol"}, 1});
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
    say_rules(page, &check->suspects);
    tell_backstory(page, trial, check->problem->part);
}
