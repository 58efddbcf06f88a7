#include "puzzles/check/survey.h"

#include "system/clock.h"

enum {
    SEED = 1,
    CASES_PER_RUN = 10,
    MOST_CASES = 200,
    ENOUGH_WITNESSES = 40,
    BUDGET_MS = 3000,
    KEPT_PERCENT = 85, // of the top score: an old fault can surface where its rule is not in sight
};

typedef struct {
    const Suspects *suspects;
    int votes[MOST_SUSPECTS];
    int witnesses;
} Survey;

static void hear_witness(Survey *survey, const Trial *one) {
    Suspects named = suspects_of(one);
    bool is_relevant = false;
    for (int i = 0; i < survey->suspects->count; i++) {
        bool is_named = suspects_find(&named, survey->suspects->rules[i]) >= 0;
        survey->votes[i] += is_named;
        is_relevant |= is_named;
    }
    survey->witnesses += is_relevant;
}

// Each case's first difference is a witness.
static void hear_run(Survey *survey, const Problem *problem, const Trial *run) {
    OutputLines lines = lines_of(&run->run.output);
    OutputLine line = lines_next(&lines);
    for (int i = 0; i < run->count && line.text; i++) {
        Trial one = {0};
        trial_start(&one, &run->cases[i], 1);
        one.first_number = i + 1;
        const char *start = line.text;
        do {
            line = lines_next(&lines);
        } while (line.text && !line_starts_with(line, "Case"));
        buffer_add_bytes(&one.run.output, start, (line.text ? line.text : lines.end) - start);
        trial_judge(&one, problem);
        if (one.fault == FAULT_WRONG) {
            hear_witness(survey, &one);
        }
        trial_free(&one);
    }
}

static void keep_the_most_named(Suspects *suspects, const int votes[static MOST_SUSPECTS]) {
    int most = 0;
    for (int i = 0; i < suspects->count; i++) {
        most = votes[i] > most ? votes[i] : most;
    }
    int kept = 0;
    for (int i = 0; i < suspects->count; i++) {
        if (100 * votes[i] >= KEPT_PERCENT * most) {
            suspects->rules[kept++] = suspects->rules[i];
        }
    }
    suspects->count = kept;
}

void survey_narrow(Suspects *suspects, const Problem *problem, const Student *student) {
    Survey survey = {.suspects = suspects};
    int64_t deadline = clock_now_ms() + BUDGET_MS;
    bool going = suspects->count > 1;
    for (int made = 0; going && made < MOST_CASES && survey.witnesses < ENOUGH_WITNESSES;) {
        PuzzleCase cases[CASES_PER_RUN];
        for (int i = 0; i < CASES_PER_RUN; i++) {
            cases[i] = problem_generate(problem, SEED, made++);
        }
        Trial run = {0};
        trial_start(&run, cases, CASES_PER_RUN);
        going =
            trial_run(&run, problem, student, BUDGET_MS, &(Error){0}) && clock_now_ms() < deadline;
        if (run.fault == FAULT_WRONG) {
            hear_run(&survey, problem, &run);
        }
        trial_free(&run);
    }
    keep_the_most_named(suspects, survey.votes);
}
