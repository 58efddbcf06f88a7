#include "puzzles/check/report.h"

#include "base/memory.h"
#include "puzzles/check/cause.h"
#include "puzzles/check/difference.h"

enum {
    COMPILER_LINES = 25,
    ERROR_LINES = 10,
    LAST_LINES = 3,
};

static bool is_from_sanitizer(const Buffer *errors) {
    return strstr(buffer_text(errors), "Sanitizer") ||
           strstr(buffer_text(errors), ": runtime error: ");
}

static void say_headline(ReportPage *page, const Check *check) {
    static const char *const HEADLINES[] = {
        [FAULT_LAYOUT] = "check.layout", [FAULT_WRONG] = "check.wrong",
        [FAULT_CRASH] = "check.crash",   [FAULT_HANG] = "check.hang",
        [FAULT_FLOOD] = "check.flood",
    };
    static const char *const ORIGINS[ORIGIN_COUNT] = {"check.on_example", "check.on_trap",
                                                      "check.on_generated", "check.on_input"};
    const Trial *failure = &check->failure;
    ProcessStatus status = failure->run.status;
    bool exited = failure->fault == FAULT_CRASH && status.ending == PROCESS_EXITED;
    const char *exit_key =
        is_from_sanitizer(&failure->run.errors) ? "check.sanitizer" : "check.exit_status";
    page_say(page, page->bad, exited ? exit_key : HEADLINES[failure->fault],
             ARGS(KEY_ARG("where", ORIGINS[check->origin]), NUMBER_ARG("code", status.code),
                  KEY_ARG("cause", process_crash_key(status.code)),
                  NUMBER_ARG("seconds", check->timeout_ms / 1000)));
    if (check->student && check->source_line > 0) {
        page_say(page, page->strong, "check.source_line",
                 ARGS(NUMBER_ARG("line", check->source_line),
                      TEXT_ARG("path", check->student->source_path)));
    }
    const char *cause =
        failure->fault == FAULT_CRASH ? cause_in_report(&failure->run.errors) : NULL;
    if (cause) {
        page_say(page, page->strong, cause, NULL);
    }
}

// C lets a function end with no value, and what its caller then does is hard to trace.
static void show_missing_return(ReportPage *page, const Student *student) {
    OutputLines lines = lines_of(&student->compiler_output);
    for (OutputLine line; (line = lines_next(&lines)).text;) {
        if (line_find(line, "[-Wreturn-type]")) {
            page_say(page, NULL, "check.missing_return", NULL);
            buffer_add(&page->text, "  ");
            page_add_quoted(page, line);
            buffer_add_char(&page->text, '\n');
            return;
        }
    }
}

// Not indented, so that it can be pasted as it is.
static void show_input(ReportPage *page, const Check *check) {
    const Trial *failure = &check->failure;
    const char *key = failure->count > 1 ? "check.input_of_several" : "check.input";
    page_say(page, NULL, check->student ? key : "check.input_saved",
             ARGS(NUMBER_ARG("case", failure->first_number), NUMBER_ARG("count", failure->count)));
    buffer_printf(&page->text, "\n%s", page->strong);
    trial_write_input(failure, check->problem, &page->text);
    buffer_add(&page->text, page->plain);
}

// A sanitizer begins with the cause; Python and the C++ library end with it.
static void show_errors(ReportPage *page, const Buffer *errors) {
    Buffer quoted = {0};
    buffer_add_bytes(&quoted, buffer_text(errors), cause_worth_quoting(errors));
    if (quoted.length > 0) {
        page_say(page, NULL, "check.its_errors", NULL);
        page_quote(page, &quoted, ERROR_LINES, is_from_sanitizer(&quoted));
    }
    buffer_free(&quoted);
}

// For a program that did not end well.
static void show_last_words(ReportPage *page, const Check *check) {
    const Trial *failure = &check->failure;
    Buffer whole_lines = failure->run.output; // a view: its last line may be cut short
    while (failure->fault == FAULT_FLOOD && whole_lines.length > 0 &&
           whole_lines.data[whole_lines.length - 1] != '\n') {
        whole_lines.length--;
    }
    if (failure->comparison.fault <= FAULT_LAYOUT) {
        page_say(page, NULL,
                 failure->fault == FAULT_HANG ? "check.right_then_hang" : "check.right_then_crash",
                 NULL);
    } else if (whole_lines.length > 0) {
        page_say(page, NULL,
                 failure->fault == FAULT_FLOOD ? "check.flood_lines" : "check.last_lines", NULL);
        page_quote(page, &whole_lines, LAST_LINES, false);
    }
}

static void show_failure(ReportPage *page, const Check *check) {
    const Trial *failure = &check->failure;
    show_input(page, check);
    if (failure->fault >= FAULT_CRASH || failure->run.output.length == 0) {
        show_errors(page, &failure->run.errors);
    }
    if (failure->fault >= FAULT_CRASH) {
        show_last_words(page, check);
    }
    // What a crash or a hang has left is cut short at a random place, which tells nothing.
    bool cut_short = failure->fault == FAULT_CRASH || failure->fault == FAULT_HANG;
    if (cut_short || failure->comparison.fault == FAULT_NONE) {
        return;
    }
    difference_show(page, check);
    if (check->trap) {
        page_say(page, NULL, "check.known_trap", ARGS(KEY_ARG("mistake", check->trap->mistake)));
    }
    if (failure->comparison.fault == FAULT_WRONG) {
        difference_explain(page, check);
    }
}

static void say_habits(ReportPage *page, const Check *check) {
    static const struct {
        Habit habit;
        const char *key;
    } REMARKS[] = {
        {HABIT_CRLF, "check.crlf"},
        {HABIT_NO_LAST_NEWLINE, "check.no_last_newline"},
        {HABIT_BLANK_LINES_AT_END, "check.blank_lines_at_end"},
        {HABIT_WINDOWS_MORALE, "check.windows_morale"},
    };
    for (size_t i = 0; i < COUNT_OF(REMARKS) && check->failure.fault <= FAULT_LAYOUT; i++) {
        if (check->habits & REMARKS[i].habit) {
            page_say(page, NULL, REMARKS[i].key, NULL);
        }
    }
    long line = check->student ? check->student->leftovers.pause : 0;
    if (line > 0 || (check->habits & HABIT_PAUSE)) {
        page_say(page, NULL, line > 0 ? "check.pause_in_line" : "check.pause",
                 ARGS(NUMBER_ARG("line", line)));
    }
    if (check->student && check->student->leftovers.package > 0) {
        page_say(page, NULL, "check.package",
                 ARGS(NUMBER_ARG("line", check->student->leftovers.package)));
    }
}

static void say_passed(ReportPage *page, const Check *check) {
    const long *tried = check->tried;
    const char *key = tried[ORIGIN_TRAP] ? "check.passed" : "check.passed_without_traps";
    page_say(page, page->good, tried[ORIGIN_EXAMPLE] ? key : "check.passed_input",
             ARGS(NUMBER_ARG("examples", tried[ORIGIN_EXAMPLE]),
                  NUMBER_ARG("traps", tried[ORIGIN_TRAP]),
                  NUMBER_ARG("generated", tried[ORIGIN_GENERATED]),
                  NUMBER_ARG("count", tried[ORIGIN_INPUT])));
}

void report_check(ReportPage *page, const Check *check) {
    const Student *student = check->student;
    long redirection = student ? student->leftovers.redirection : 0;
    if (check->failure.fault == FAULT_NONE) {
        say_passed(page, check);
        say_habits(page, check);
        return;
    }
    say_headline(page, check);
    if (redirection) {
        page_say(page, page->strong, "check.redirection", ARGS(NUMBER_ARG("line", redirection)));
    } else if (student && student->links_freopen) {
        page_say(page, page->strong, "check.links_freopen", NULL);
    }
    if (!redirection) { // which explains everything, and makes the rest mere noise
        show_failure(page, check);
    }
    if (student && !redirection && check->failure.fault > FAULT_LAYOUT) {
        show_missing_return(page, student);
    }
    say_habits(page, check);
}

void report_compile_error(ReportPage *page, const Student *student) {
    page_say(page, page->bad, "check.does_not_compile", NULL);
    page_quote(page, &student->compiler_output, COMPILER_LINES, true);
}
