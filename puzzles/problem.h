// The five problems behind one face, for the commands that serve them all.
#pragma once

#include "puzzles/credibility/deal_reader.h"
#include "puzzles/warcraft/scenario_reader.h"
#include "puzzles/warcraft/warcraft.h"

enum {
    PROBLEM_COUNT = 1 + WARCRAFT_PARTS,
    CREDIBILITY_GAME = 0,
};

typedef struct {
    const char *name;    // "credibility", "warcraft3"
    int part;            // of Warcraft, or CREDIBILITY_GAME
    const char *example; // the published input
} Problem;

// By part.
extern const Problem PROBLEMS[PROBLEM_COUNT];

typedef union {
    CardDeal deal;
    Scenario scenario;
} PuzzleCase;

// The same seed and index always give the same case.
PuzzleCase problem_generate(const Problem *problem, uint64_t seed, uint64_t index);

// Adds what an input of `count` cases starts with, and then a case of it.
void problem_write_count(const Problem *problem, long count, Buffer *input);
void problem_write_case(const Problem *problem, const PuzzleCase *one, Buffer *input);

// Adds the right output for the `number`th case of an input.
void problem_answer(const Problem *problem, const PuzzleCase *one, int number,
                    MoraleRounding rounding, Buffer *output);

typedef struct {
    const Problem *problem;
    DealReader deals;
    ScenarioReader scenarios;
} CaseReader;

void case_reader_start(CaseReader *reader, const Problem *problem, Source *source);
void case_reader_free(CaseReader *reader);

// False after the last case, or on an error.
bool case_read(CaseReader *reader, PuzzleCase *one);

// NULL while all is well.
const Error *case_reader_error(const CaseReader *reader);
