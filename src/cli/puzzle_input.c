#include "cli/puzzle_input.h"

#include "cli/output.h"
#include "system/console.h"
#include "text/fold.h"
#include "text/suggest.h"

const char *puzzle_problem_name(int index) {
    return index < PROBLEM_COUNT ? PROBLEMS[index].name : NULL;
}

const Problem *puzzle_find_problem(const Call *call, const char *name) {
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < PROBLEM_COUNT; i++) {
        if (fold_equal(name, PROBLEMS[i].name)) {
            return &PROBLEMS[i];
        }
        suggest_consider(&suggestion, PROBLEMS[i].name);
    }
    // A bare "warcraft" is as near to one part as to another.
    bool guessable = suggestion.best && !fold_equal(name, "warcraft");
    output_fail(call, guessable ? "puzzles.mistyped_problem" : "puzzles.unknown_problem",
                ARGS(TEXT_ARG("typed", name), TEXT_ARG("meant", guessable ? suggestion.best : "")));
    return NULL;
}

// Apart from the catalogue's sentence, which would replace its line breaks.
static void show_example(const Call *call, const char *key, const Problem *problem) {
    output_note(call, key, ARGS(NUMBER_ARG("part", problem->part)));
    fprintf(stderr, "\n%s%s%s\n", output_style(stderr, STYLE_DIM), problem->example,
            output_style(stderr, STYLE_PLAIN));
}

Input puzzle_example(const Call *call, const Problem *problem) {
    if (console_is_terminal(stdout) && console_is_terminal(stderr)) {
        show_example(call, "puzzles.example", problem);
    }
    return (Input){
        .name = "--example",
        .source = source_from_memory(problem->example, strlen(problem->example), ENCODING_UTF8),
    };
}

void puzzle_prompt(const Call *call, const Problem *problem, const Input *input) {
    if (input->is_terminal) {
        bool deals = problem->part == CREDIBILITY_GAME;
        show_example(call, deals ? "credibility.paste" : "warcraft.paste", problem);
    }
}
