#include "puzzles/problem.h"

#include "puzzles/credibility/game.h"
#include "puzzles/warcraft/generate.h"

static const char LEETCODE_EXAMPLES[] = "[\"bear\",\"vil\",\"vil\",\"ww\",\"vil\",\"vil\","
                                        "\"idiot\",\"ww\",\"hunter\",\"ww\",\"ww\",\"vil\"]\n"
                                        "[9,55,62,74,43,70,13,23,15,78,61,66]\n"
                                        "[\"vil\",\"vil\",\"vil\",\"ww\",\"vil\",\"ww\",\"ww\","
                                        "\"vil\",\"ww\",\"bear\",\"hunter\",\"idiot\"]\n"
                                        "[81,71,88,31,34,40,70,94,73,79,98,48]\n"
                                        "[\"vil\",\"ww\",\"bear\",\"hunter\",\"ww\",\"idiot\","
                                        "\"vil\",\"vil\",\"ww\",\"vil\",\"ww\",\"vil\"]\n"
                                        "[45,67,32,25,1,27,99,85,3,54,3,25]\n";

const Problem PROBLEMS[PROBLEM_COUNT] = {
    {"credibility", CREDIBILITY_GAME, LEETCODE_EXAMPLES},
    {"warcraft1", 1, "1\n20\n3 4 5 6 7\n"},
    {"warcraft2", 2, "1\n20\n3 4 5 6 7\n"},
    {"warcraft3", 3, "1\n20 1 10 400\n20 20 30 10 20\n5 5 5 5 5\n"},
    {"warcraft4", 4, "1\n20 1 10 10 1000\n20 20 30 10 20\n5 5 5 5 5\n"},
};

PuzzleCase problem_generate(const Problem *problem, uint64_t seed, uint64_t index) {
    PuzzleCase made;
    if (problem->part == CREDIBILITY_GAME) {
        Rng rng = rng_stream(seed, index, CREDIBILITY_GAME);
        deal_for_testing(&made.deal, &rng);
    } else {
        made.scenario = warcraft_generate(problem->part, seed, index);
    }
    return made;
}

void problem_write_count(const Problem *problem, long count, Buffer *input) {
    if (problem->part != CREDIBILITY_GAME) {
        buffer_printf(input, "%ld\n", count);
    }
}

void problem_write_case(const Problem *problem, const PuzzleCase *one, Buffer *input) {
    if (problem->part == CREDIBILITY_GAME) {
        deal_write(&one->deal, input);
    } else {
        scenario_write(&one->scenario, input);
    }
}

void problem_answer(const Problem *problem, const PuzzleCase *one, int number,
                    MoraleRounding rounding, Buffer *output) {
    if (problem->part == CREDIBILITY_GAME) {
        buffer_add(output, credibility_play(&one->deal, NULL) ? "true\n" : "false\n");
        return;
    }
    Printer printer;
    printer_start(&printer, printer_to_buffer, output);
    warcraft_play(&one->scenario, number, &(WarOutput){.printer = &printer, .rounding = rounding});
    printer_flush(&printer);
}

void case_reader_start(CaseReader *reader, const Problem *problem, Source *source) {
    reader->problem = problem;
    deal_reader_start(&reader->deals, source);
    scenario_reader_start(&reader->scenarios, source, problem->part);
}

void case_reader_free(CaseReader *reader) {
    deal_reader_free(&reader->deals);
    scenario_reader_free(&reader->scenarios);
}

bool case_read(CaseReader *reader, PuzzleCase *one) {
    return reader->problem->part == CREDIBILITY_GAME
               ? deal_read(&reader->deals, &one->deal)
               : scenario_read(&reader->scenarios, &one->scenario);
}

const Error *case_reader_error(const CaseReader *reader) {
    const Error *error =
        reader->problem->part == CREDIBILITY_GAME ? &reader->deals.error : &reader->scenarios.error;
    return error->key ? error : NULL;
}
