// One call from the page, and the functions that answer it.
#pragma once

#include "room/reception.h"

typedef struct {
    Hall *hall;
    Petition petition;
    const json_t *fields; // the whole call
    const char *bytes;    // a file that came with it
    size_t size;
    Buffer *answer; // takes one JSON value
    Denial denial;
} PageCall;

// Each writes its answer, or returns false with the denial.

// records.c
bool call_games(PageCall *call);
bool call_record(PageCall *call);
bool call_replay(PageCall *call);
bool call_review(PageCall *call);
bool call_play_on(PageCall *call);

// season.c
bool call_standings(PageCall *call);
bool call_amend(PageCall *call);
bool call_import(PageCall *call);
bool call_export(PageCall *call);
bool call_delete(PageCall *call);

// puzzles.c
bool call_example(PageCall *call);
bool call_solve(PageCall *call);
bool call_compare(PageCall *call);

// Denies with the error, and with its line if it has one.
bool call_fail(PageCall *call, const Error *error);

// Denies an input of more than `most` bytes.
bool call_allows_size(PageCall *call, size_t size, size_t most);

// The call's file, for source_free. NULL, with the denial, if it is too big.
Source *call_open_records(PageCall *call);

// {"line": 3, "message": "…"}
void call_write_fault(PageCall *call, const Error *fault);
