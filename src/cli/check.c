// gavel check: runs a student's program against ours, and explains the first difference.
#include "cli/output.h"
#include "cli/progress_bar.h"
#include "cli/puzzle_input.h"
#include "puzzles/check/report.h"
#include "puzzles/check/source_code.h"
#include "system/console.h"
#include "system/files.h"
#include "system/interrupt.h"

enum {
    USUAL_SCENARIOS = 500,
    USUAL_DEALS = 10000,
    USUAL_SECONDS = 5,
    MOST_SECONDS = 3600,
    WIDEST_PAGE = 100,
};

typedef struct {
    const Call *call;
    uint64_t seed;
    long long cases;
    Input input; // its source is NULL without --input
    Check check;
    ReportPage page;
} Job;

// An error with a line is about the input.
static Status fail(const Job *job) {
    const Error *error = &job->check.error;
    return output_error(job->call, error->line > 0 ? job->input.name : NULL, error);
}

static Status conclude(Job *job) {
    report_check(&job->page, &job->check);
    return job->check.failure.fault == FAULT_NONE ? STATUS_DONE : STATUS_WRONG;
}

static bool search(Job *job) {
    if (!job->input.source) {
        return check_thoroughly(&job->check, job->seed, (long)job->cases);
    }
    CaseReader reader;
    case_reader_start(&reader, job->check.problem, job->input.source);
    bool searched = check_input(&job->check, &reader);
    case_reader_free(&reader);
    return searched;
}

static Status check_student(Job *job, const Student *student) {
    Check *check = &job->check;
    ProgressBar bar;
    check->student = student;
    check->progress = progress_bar_start(&bar, catalog_text(job->call->lang, "check.checking"));
    bool searched = search(job);
    progress_bar_clear(&bar);
    if (searched) {
        progress_bar_start(&bar, catalog_text(job->call->lang, "check.shrinking"));
        check_simplify(check);
        progress_bar_clear(&bar);
    }
    check->progress = NULL;
    return searched ? conclude(job) : fail(job);
}

static Status check_source(Job *job, const char *path) {
    Student student;
    Error error;
    if (console_is_terminal(stderr)) {
        output_note(job->call, "check.preparing", ARGS(TEXT_ARG("path", path)));
    }
    Readiness readiness =
        student_from_source(&student, job->check.problem, path, job->call->encoding, &error);
    Status status = STATUS_WRONG;
    if (readiness == STUDENT_READY) {
        status = check_student(job, &student);
    } else if (readiness == STUDENT_DOES_NOT_COMPILE) {
        report_compile_error(&job->page, &student);
    } else {
        status = output_error(job->call, NULL, &error);
    }
    student_free(&student);
    return status;
}

static Status check_command(Job *job, const char *const *command) {
    if (!command[1] && source_code_language(command[0]) && !program_exists(command[0])) {
        return check_source(job, command[0]);
    }
    Student student;
    student_from_command(&student, command);
    Status status = check_student(job, &student);
    student_free(&student);
    // The usual slip: the program is in this folder, which is not on the PATH.
    FILE *here = status == STATUS_FAILED && !strchr(command[0], '/') && !program_exists(command[0])
                     ? fopen(command[0], "rb")
                     : NULL;
    if (here) {
        output_note(job->call, "check.try_dot_slash", ARGS(TEXT_ARG("path", command[0])));
        fclose(here);
    }
    return status;
}

static Status check_saved(Job *job) {
    Input saved;
    if (!input_open(job->call, call_value(job->call, "output"), &saved)) {
        return STATUS_FAILED;
    }
    CaseReader reader;
    case_reader_start(&reader, job->check.problem, job->input.source);
    Status status = STATUS_FAILED;
    if (check_saved_output(&job->check, &reader, saved.source)) {
        status = conclude(job);
    } else {
        output_error(job->call, case_reader_error(&reader) ? job->input.name : saved.name,
                     &job->check.error);
    }
    case_reader_free(&reader);
    input_close(&saved);
    return status;
}

static bool read_options(const Call *call, Job *job) {
    job->check.problem = puzzle_find_problem(call, call->operands[0]);
    if (!job->check.problem) {
        return false;
    }
    if (call->operand_count > 2) {
        return output_refuse(call, "cli.extra_operand", ARGS(TEXT_ARG("typed", call->operands[2])));
    }
    int subjects = (call->program != NULL) + (call->operand_count > 1) + call_has(call, "output");
    if (subjects != 1) {
        return output_refuse(call, "check.one_subject",
                             ARGS(TEXT_ARG("problem", job->check.problem->name)));
    }
    if (call_has(call, "output") && !call_has(call, "input")) {
        return output_refuse(call, "check.output_needs_input", NULL);
    }
    long long seconds = USUAL_SECONDS;
    job->cases = job->check.problem->part == CREDIBILITY_GAME ? USUAL_DEALS : USUAL_SCENARIOS;
    bool valid = call_seed(call, &job->seed) &&
                 call_number(call, "cases", 0, INT_MAX, &job->cases) &&
                 call_number(call, "timeout", 1, MOST_SECONDS, &seconds) &&
                 call_excludes(call, "input", "cases");
    job->check.timeout_ms = (int)seconds * 1000;
    return valid;
}

static ReportPage blank_page(const Call *call) {
    int columns = console_is_terminal(stdout) ? console_size(stdout).columns - 1 : WIDEST_PAGE;
    return (ReportPage){
        .lang = call->lang,
        .columns = columns < WIDEST_PAGE ? columns : WIDEST_PAGE,
        .good = output_style(stdout, STYLE_GREEN),
        .bad = output_style(stdout, STYLE_RED),
        .strong = output_style(stdout, STYLE_BOLD),
        .plain = output_style(stdout, STYLE_PLAIN),
    };
}

static Status run(const Call *call) {
    Job job = {.call = call, .seed = PUZZLE_SEED, .page = blank_page(call)};
    const char *input = call_value(call, "input");
    if (!read_options(call, &job) || (input && !input_open(call, input, &job.input))) {
        return STATUS_FAILED;
    }
    puzzle_prompt(call, job.check.problem, &job.input);
    Status status = STATUS_FAILED;
    if (call_has(call, "output")) {
        status = check_saved(&job);
    } else {
        interrupt_catch(); // to delete what was compiled
        status = call->program ? check_command(&job, call->program)
                               : check_source(&job, call->operands[1]);
    }
    output_flush(&job.page.text);
    buffer_free(&job.page.text);
    check_free(&job.check);
    input_close(&job.input);
    return status;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .operands = "PROBLEM [FILE | -- COMMAND…]",
    .min_operands = 1,
    .max_operands = 3, // so that "warcraft 1 FILE" is told the problems' names
    .words = puzzle_problem_name,
    .takes_program = true,
    .options =
        (const CommandOption[]){
            {.name = "input", .value = "FILE"},
            {.name = "output", .value = "FILE"},
            {.name = "cases", .value = "N"},
            {.name = "seed", .value = "N"},
            {.name = "timeout", .value = "SECONDS"},
            {0},
        },
    .run = run,
};
