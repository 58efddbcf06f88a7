// gavel gen: valid input for a problem, aimed at its rare events.
#include "cli/output.h"
#include "cli/puzzle_input.h"

enum {
    USUAL_CASES = 100,
};

static Status run(const Call *call) {
    const Problem *problem = puzzle_find_problem(call, call->operands[0]);
    uint64_t seed = PUZZLE_SEED;
    long long count = USUAL_CASES;
    if (!problem || !call_seed(call, &seed) || !call_number(call, "cases", 1, INT_MAX, &count)) {
        return STATUS_FAILED;
    }
    Buffer text = {0};
    problem_write_count(problem, (long)count, &text);
    bool written = true;
    for (long long index = 0; index < count && written; index++) {
        PuzzleCase one = problem_generate(problem, seed, index);
        problem_write_case(problem, &one, &text);
        written = output_flush(&text);
    }
    buffer_free(&text);
    return STATUS_DONE;
}

const Command GEN_COMMAND = {
    .name = "gen",
    .operands = "PROBLEM",
    .min_operands = 1,
    .max_operands = 1,
    .words = puzzle_problem_name,
    .options =
        (const CommandOption[]){
            {.name = "cases", .value = "N"},
            {.name = "seed", .value = "N"},
            {0},
        },
    .run = run,
};
