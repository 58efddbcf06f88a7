#include "puzzles/check/trial.h"

#include "base/memory.h"

#include <stdlib.h>

enum {
    // Beyond twice the right output, in bytes: debugging prints are not endless.
    SPARE_OUTPUT = 1 << 20,
    SPARE_OUTPUT_IN_TIME = 1 << 16, // for a program that is still going when its time is up
};

void trial_start(Trial *trial, const PuzzleCase cases[], int count) {
    PuzzleCase *copy = memory_new(count, sizeof *copy);
    memcpy(copy, cases, count * sizeof *copy);
    trial_free(trial);
    *trial = (Trial){.cases = copy, .count = count, .first_number = 1};
}

static void answer(Trial *trial, const Problem *problem) {
    for (int i = 0; i < trial->count; i++) {
        problem_answer(problem, &trial->cases[i], trial->first_number + i, MORALE_PRINTF,
                       &trial->ours);
    }
}

void trial_write_input(const Trial *trial, const Problem *problem, Buffer *input) {
    problem_write_count(problem, trial->count, input);
    for (int i = 0; i < trial->count; i++) {
        problem_write_case(problem, &trial->cases[i], input);
    }
}

static Fault fault_of_ending(const Trial *trial) {
    ProcessStatus status = trial->run.status;
    switch (status.ending) {
    case PROCESS_TIMED_OUT:
        return trial->run.output.length > 2 * trial->ours.length + SPARE_OUTPUT_IN_TIME
                   ? FAULT_FLOOD
                   : FAULT_HANG;
    case PROCESS_FLOODED:
        return FAULT_FLOOD;
    case PROCESS_EXITED:
        return status.code == 0 ? FAULT_NONE : FAULT_CRASH;
    default:
        return FAULT_CRASH;
    }
}

// `ours` is ready.
static void judge(Trial *trial, const Problem *problem) {
    Buffer windows = {0};
    for (int i = 0; i < trial->count && (problem->part == 2 || problem->part == 4); i++) {
        problem_answer(problem, &trial->cases[i], trial->first_number + i, MORALE_WINDOWS,
                       &windows);
    }
    trial->comparison = compare_output(&trial->run.output, &trial->ours, &windows);
    buffer_free(&windows);
    // Elsewhere than on Windows, the shell complains that it has no such command.
    const char *errors = buffer_text(&trial->run.errors);
    if (strstr(errors, "pause: not found") || strstr(errors, "pause: command not found")) {
        trial->comparison.habits |= HABIT_PAUSE;
    }
    Fault ending = fault_of_ending(trial);
    trial->fault = ending != FAULT_NONE ? ending : trial->comparison.fault;
}

void trial_judge(Trial *trial, const Problem *problem) {
    answer(trial, problem);
    judge(trial, problem);
}

bool trial_run(Trial *trial, const Problem *problem, const Student *student, int timeout_ms,
               Error *error) {
    Buffer input = {0};
    trial_write_input(trial, problem, &input);
    answer(trial, problem);
    ProcessJob job = {input.data, input.length, timeout_ms, 2 * trial->ours.length + SPARE_OUTPUT};
    bool ran = process_run(&student->spec, &job, &trial->run, error);
    buffer_free(&input);
    if (ran && trial->run.status.ending == PROCESS_INTERRUPTED) {
        return error_set(error, 0, "check.interrupted", NULL);
    }
    if (ran) {
        judge(trial, problem);
    }
    return ran;
}

OutputLine trial_our_line(const Trial *trial) {
    return lines_at(&trial->ours, trial->comparison.our_line);
}

OutputLine trial_their_line(const Trial *trial) {
    return line_trimmed(lines_at(&trial->run.output, trial->comparison.their_line));
}

WrongCase trial_wrong_case(const Trial *trial) {
    WrongCase wrong = {&trial->cases[0].scenario, 0};
    OutputLines lines = lines_of(&trial->ours);
    for (size_t i = 0, which = 0; i < trial->comparison.our_line; i++) {
        if (line_starts_with(lines_next(&lines), "Case")) {
            wrong = (WrongCase){&trial->cases[which++].scenario, i};
        }
    }
    return wrong;
}

int trial_fault_minute(const Trial *trial) {
    if (trial->comparison.fault == FAULT_NONE) {
        return NO_MINUTE;
    }
    // A line with no time of its own belongs to the one before it.
    size_t index = trial->comparison.our_line;
    int ours = line_minute(lines_at(&trial->ours, index));
    if (ours == NO_MINUTE && index > 0 && line_starts_with(lines_at(&trial->ours, index), "Its")) {
        ours = line_minute(lines_at(&trial->ours, index - 1));
    }
    int theirs = line_minute(trial_their_line(trial));
    return ours == NO_MINUTE || (theirs != NO_MINUTE && theirs < ours) ? theirs : ours;
}

void trial_move(Trial *to, Trial *from) {
    trial_free(to);
    *to = *from;
    *from = (Trial){0};
}

void trial_free(Trial *trial) {
    free(trial->cases);
    process_result_free(&trial->run);
    buffer_free(&trial->ours);
    *trial = (Trial){0};
}
