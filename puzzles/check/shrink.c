#include "puzzles/check/shrink.h"

#include "base/memory.h"
#include "system/clock.h"
#include "system/interrupt.h"

#include <stdlib.h>

enum {
    BUDGET_MS = 5000,
    // Waiting out the whole time limit at every step would take minutes, so a hang is judged
    // hastily, and what comes of that is tried once more with the whole limit.
    HASTY_TIMEOUT_MS = 400,
};

typedef struct {
    const Problem *problem;
    const Student *student;
    const Progress *progress;
    int timeout_ms;
    int64_t started_ms;
    Trial *best;
} Shrinker;

static bool out_of_time(const Shrinker *shrinker) {
    return clock_now_ms() - shrinker->started_ms >= BUDGET_MS || interrupt_requested();
}

// Keeps these cases as the best if they fail as the best does.
static bool try_cases(Shrinker *shrinker, const PuzzleCase cases[], int count) {
    Trial trial = {0};
    Error error;
    trial_start(&trial, cases, count);
    bool fails =
        trial_run(&trial, shrinker->problem, shrinker->student, shrinker->timeout_ms, &error) &&
        trial.fault == shrinker->best->fault;
    if (fails) {
        trial_move(shrinker->best, &trial);
    }
    trial_free(&trial);
    int64_t spent = clock_now_ms() - shrinker->started_ms;
    progress_report(shrinker->progress, spent < BUDGET_MS ? spent : BUDGET_MS, BUDGET_MS);
    return fails;
}

static bool try_without(Shrinker *shrinker, int first, int length) {
    const Trial *best = shrinker->best;
    PuzzleCase *rest = memory_new(best->count, sizeof *rest);
    int count = 0;
    for (int i = 0; i < best->count; i++) {
        if (i < first || i >= first + length) {
            rest[count++] = best->cases[i];
        }
    }
    bool fails = count > 0 && try_cases(shrinker, rest, count);
    free(rest);
    return fails;
}

// Drops halves, then quarters, and so on. More than one case stays if the fault needs them: a
// program that forgets to start afresh goes wrong only in its second case.
static void drop_cases(Shrinker *shrinker) {
    for (int length = shrinker->best->count; length > 1;) {
        length = (length + 1) / 2;
        for (int first = 0; first < shrinker->best->count && !out_of_time(shrinker);) {
            first += try_without(shrinker, first, length) ? 0 : length;
        }
    }
}

// Lowers one number of `cases`, which equal the best, by the longest strides that keep the fault.
static bool lower_field(Shrinker *shrinker, PuzzleCase cases[], ScenarioField field) {
    int before = *field.value;
    // M may be 0 only by an oddity of the published data, and R and K are never 0 in it.
    int lowest = field.lowest > 0 || before == 0 ? field.lowest : 1;
    for (int stride = before - lowest; stride > 0 && !out_of_time(shrinker);) {
        *field.value -= stride;
        if (!try_cases(shrinker, cases, shrinker->best->count)) {
            *field.value += stride;
        }
        stride = stride / 2 < *field.value - lowest ? stride / 2 : *field.value - lowest;
    }
    return *field.value < before;
}

static bool try_ending_at(Shrinker *shrinker, PuzzleCase cases[], int minute) {
    Scenario *last = &cases[shrinker->best->count - 1].scenario;
    int before = last->last_minute;
    if (minute >= before || out_of_time(shrinker)) {
        return false;
    }
    last->last_minute = minute;
    bool fails = try_cases(shrinker, cases, shrinker->best->count);
    last->last_minute = fails ? minute : before;
    return fails;
}

// Nothing after the wrong line matters, so the last case can end there; and what goes wrong at one
// minute of the hour may do so in an early hour too.
static void end_sooner(Shrinker *shrinker, PuzzleCase cases[]) {
    int minute = trial_fault_minute(shrinker->best);
    if (minute != NO_MINUTE && !try_ending_at(shrinker, cases, minute % 60) &&
        !try_ending_at(shrinker, cases, minute % 60 + 60)) {
        try_ending_at(shrinker, cases, minute);
    }
}

static void lower_numbers(Shrinker *shrinker) {
    int count = shrinker->best->count;
    PuzzleCase *cases = memory_new(count, sizeof *cases);
    memcpy(cases, shrinker->best->cases, count * sizeof *cases);
    for (bool lowered = true; lowered;) {
        lowered = false;
        end_sooner(shrinker, cases);
        for (int i = 0; i < count; i++) {
            ScenarioField fields[MAX_SCENARIO_FIELDS];
            int field_count = scenario_fields(&cases[i].scenario, fields);
            for (int field = 0; field < field_count; field++) {
                lowered |= lower_field(shrinker, cases, fields[field]);
            }
        }
    }
    free(cases);
}

static void shrink(Shrinker *shrinker) {
    shrinker->started_ms = clock_now_ms();
    drop_cases(shrinker);
    if (shrinker->problem->part != CREDIBILITY_GAME) {
        lower_numbers(shrinker);
    }
}

void shrink_trial(Trial *trial, const Problem *problem, const Student *student, int timeout_ms,
                  const Progress *progress) {
    Shrinker shrinker = {problem, student, progress, timeout_ms, 0, trial};
    if (trial->fault != FAULT_HANG || timeout_ms <= HASTY_TIMEOUT_MS) {
        shrink(&shrinker);
        return;
    }
    Trial hasty = {0};
    trial_start(&hasty, trial->cases, trial->count);
    hasty.fault = FAULT_HANG;
    shrink(&(Shrinker){problem, student, progress, HASTY_TIMEOUT_MS, 0, &hasty});
    if (hasty.ours.length > 0 && !interrupt_requested()) { // it has run, so it is a smaller one
        try_cases(&shrinker, hasty.cases, hasty.count);
    }
    trial_free(&hasty);
}

static bool shows_both_lines(const Trial *trial) {
    return trial_our_line(trial).text && trial_their_line(trial).text;
}

void shrink_leave_next_line(Trial *trial, const Problem *problem, const Student *student,
                            int timeout_ms) {
    if (problem->part < 3 || trial->fault != FAULT_WRONG || shows_both_lines(trial)) {
        return;
    }
    Trial longer = {0};
    trial_start(&longer, trial->cases, trial->count);
    Scenario *last = &longer.cases[longer.count - 1].scenario;
    last->last_minute = (last->last_minute + 10) / 60 * 60 + 50; // every :50 has its lines
    scenario_bring_into_range(last);
    Error error;
    if (trial_run(&longer, problem, student, timeout_ms, &error) && longer.fault == FAULT_WRONG &&
        longer.comparison.our_line == trial->comparison.our_line && shows_both_lines(&longer)) {
        trial_move(trial, &longer);
    }
    trial_free(&longer);
}
