// A puzzle's input: each case that is accepted is answered, and reads the same once rewritten.
#pragma once

#include "fuzz.h"

#include "puzzles/problem.h"

#include <string.h>

static inline void write_input(const Problem *problem, const PuzzleCase *one, Buffer *input) {
    problem_write_count(problem, 1, input);
    problem_write_case(problem, one, input);
}

static inline void require_rereadable(const Problem *problem, const PuzzleCase *one) {
    Buffer first = {0};
    Buffer second = {0};
    write_input(problem, one, &first);
    Source *source = source_from_memory(first.data, first.length, ENCODING_AUTO);
    CaseReader reader;
    PuzzleCase again;
    case_reader_start(&reader, problem, source);
    REQUIRE(case_read(&reader, &again));
    write_input(problem, &again, &second);
    REQUIRE(strcmp(buffer_text(&first), buffer_text(&second)) == 0);
    case_reader_free(&reader);
    source_free(source);
    buffer_free(&first);
    buffer_free(&second);
}

static inline void try_puzzle(const Problem *problem, const uint8_t *data, size_t size) {
    Source *source = source_from_memory(data, size, ENCODING_AUTO);
    CaseReader reader;
    case_reader_start(&reader, problem, source);
    for (PuzzleCase one; case_read(&reader, &one);) {
        Buffer answer = {0};
        problem_answer(problem, &one, 1, (MoraleRounding)(size % 2), &answer);
        REQUIRE(answer.length > 0);
        buffer_free(&answer);
        require_rereadable(problem, &one);
    }
    if (case_reader_error(&reader)) {
        require_explained(case_reader_error(&reader));
    }
    case_reader_free(&reader);
    source_free(source);
}
