#include "puzzles/check/check.h"

#include "puzzles/check/shrink.h"
#include "puzzles/check/survey.h"
#include "puzzles/check/whereabouts.h"

// Cases to a run: enough to hide the cost of starting a program, and to catch one that does not
// start afresh; few enough for a slow but right one to finish in time.
enum {
    SCENARIOS_PER_RUN = 10,
    DEALS_PER_RUN = 500,
    MOST_SAVED_CASE_BYTES = 4 << 20, // the longest right one has under 3 MB
};

static int cases_per_run(const Check *check) {
    return check->problem->part == CREDIBILITY_GAME ? DEALS_PER_RUN : SCENARIOS_PER_RUN;
}

// Stray blanks do not end the search: a wrong answer would matter more.
static bool is_settled(const Check *check) {
    return check->failure.fault > FAULT_LAYOUT || check->error.key;
}

static void find_suspects(Check *check) {
    bool applies =
        check->problem->part != CREDIBILITY_GAME && check->failure.comparison.fault == FAULT_WRONG;
    check->suspects = applies ? suspects_of(&check->failure) : (Suspects){0};
}

// Frees the trial. Returns whether it has become the check's failure.
static bool record(Check *check, Trial *trial, Origin origin) {
    check->tried[origin] += trial->count;
    check->habits |= trial->comparison.habits;
    bool worse = trial->fault > check->failure.fault;
    if (worse) {
        trial_move(&check->failure, trial);
        check->origin = origin;
        check->trap = NULL;
        find_suspects(check);
    }
    trial_free(trial);
    return worse;
}

static bool run_cases(Check *check, const PuzzleCase cases[], int count, Origin origin) {
    Trial trial = {0};
    trial_start(&trial, cases, count);
    trial_run(&trial, check->problem, check->student, check->timeout_ms, &check->error);
    return record(check, &trial, origin);
}

static void run_input(Check *check, CaseReader *input, Origin origin) {
    PuzzleCase cases[DEALS_PER_RUN];
    for (bool more = true; more && !is_settled(check);) {
        int count = 0;
        while (count < cases_per_run(check) && (more = case_read(input, &cases[count]))) {
            count++;
        }
        if (case_reader_error(input)) {
            check->error = *case_reader_error(input);
        } else if (count > 0) {
            run_cases(check, cases, count, origin);
        }
        if (input->scenarios.total > 0) {
            progress_report(check->progress, input->scenarios.cases, input->scenarios.total);
        }
    }
}

static void run_example(Check *check) {
    const char *example = check->problem->example;
    Source *source = source_from_memory(example, strlen(example), ENCODING_UTF8);
    CaseReader reader;
    case_reader_start(&reader, check->problem, source);
    run_input(check, &reader, ORIGIN_EXAMPLE);
    case_reader_free(&reader);
    source_free(source);
}

// A trap's input can expose other faults too, and those must not get the trap's name.
static bool fell_into_trap(const Check *check, const Trap *trap) {
    const Trial *failure = &check->failure;
    if (failure->fault != FAULT_WRONG) {
        return false;
    }
    return trap->part == CREDIBILITY_GAME ||
           (suspects_find(&check->suspects, trap->rule) >= 0 &&
            (trap->part == 2 ||
             trial_fault_minute(failure) == failure->cases[0].scenario.last_minute));
}

static void run_traps(Check *check) {
    for (const Trap *trap = TRAPS; trap->mistake && !is_settled(check); trap++) {
        if (trap->part == check->problem->part) {
            PuzzleCase one = trap_case(trap);
            if (run_cases(check, &one, 1, ORIGIN_TRAP) && fell_into_trap(check, trap)) {
                check->trap = trap;
            }
        }
    }
}

bool check_thoroughly(Check *check, uint64_t seed, long count) {
    run_example(check);
    run_traps(check);
    PuzzleCase cases[DEALS_PER_RUN];
    for (long made = 0; made < count && !is_settled(check);) {
        int length = 0;
        while (length < cases_per_run(check) && made < count) {
            cases[length++] = problem_generate(check->problem, seed, made++);
        }
        run_cases(check, cases, length, ORIGIN_GENERATED);
        progress_report(check->progress, made, count);
    }
    return !check->error.key;
}

bool check_input(Check *check, CaseReader *input) {
    run_input(check, input, ORIGIN_INPUT);
    return !check->error.key;
}

typedef struct {
    Source *source;
    const char *line; // the next one, or NULL
} SavedOutput;

// Takes lines up to the one that opens the next case's output; all of them for the last case.
static void take_one_case(const Check *check, SavedOutput *saved, bool last, Buffer *text) {
    bool opened = false;
    for (; saved->line && text->length < MOST_SAVED_CASE_BYTES;
         saved->line = source_line(saved->source)) {
        bool opens = check->problem->part == CREDIBILITY_GAME
                         ? saved->line[strspn(saved->line, " \t")] != '\0'
                         : strncmp(saved->line, "Case", strlen("Case")) == 0;
        if (opens && opened && !last) {
            return;
        }
        opened |= opens;
        buffer_add(text, saved->line);
        buffer_add_char(text, '\n');
    }
}

bool check_saved_output(Check *check, CaseReader *input, Source *output) {
    SavedOutput saved = {output, source_line(output)};
    PuzzleCase one;
    bool more = case_read(input, &one);
    for (int number = 1; more && !is_settled(check); number++) {
        Trial trial = {0};
        trial_start(&trial, &one, 1);
        trial.first_number = number;
        more = case_read(input, &one);
        long lines_before = source_line_number(output) - (saved.line != NULL);
        take_one_case(check, &saved, !more, &trial.run.output);
        trial_judge(&trial, check->problem);
        if (record(check, &trial, ORIGIN_INPUT)) {
            check->lines_before = lines_before;
        }
    }
    const Error *error = case_reader_error(input) ? case_reader_error(input) : source_error(output);
    if (error) {
        check->error = *error;
    }
    return !error;
}

// Where other cases do not tell the suspects apart, the trap that was sprung does.
static void weigh_suspects(Check *check) {
    Suspects *suspects = &check->suspects;
    find_suspects(check);
    survey_narrow(suspects, check->problem, check->student);
    if (check->trap && check->trap->rule) {
        int place = suspects_find(suspects, check->trap->rule);
        if (place < 0) {
            check->trap = NULL;
        } else {
            suspects->rules[place] = suspects->rules[0];
            suspects->rules[0] = check->trap->rule;
        }
    }
}

void check_simplify(Check *check) {
    Trial *failure = &check->failure;
    if (failure->fault == FAULT_NONE || check->student->leftovers.redirection) {
        return;
    }
    // A trap's input is as small as they come, and the student knows the example already.
    if (!check->trap && (check->origin != ORIGIN_EXAMPLE || failure->count > 1)) {
        shrink_trial(failure, check->problem, check->student, check->timeout_ms, check->progress);
    }
    shrink_leave_next_line(failure, check->problem, check->student, check->timeout_ms);
    if (failure->fault == FAULT_WRONG) {
        weigh_suspects(check);
    } else if (failure->fault == FAULT_FLOOD) {
        find_suspects(check);
    } else if (failure->fault == FAULT_CRASH) {
        check->source_line = whereabouts_in_report(check->student, &failure->run.errors);
    } else if (failure->fault == FAULT_HANG) {
        Buffer input = {0};
        trial_write_input(failure, check->problem, &input);
        check->source_line = whereabouts_of_hang(check->student, &input);
        buffer_free(&input);
    }
}

void check_free(Check *check) {
    trial_free(&check->failure);
}
