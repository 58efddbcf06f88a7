// The games in an input of records, refereed one at a time.
#pragma once

#include "cli/input.h"
#include "record/record.h"

typedef struct {
    const Record *record; // the present game
    const Error *fault;   // NULL if it agrees; the caller tells the user of it
    // The rest is record_input.c's own.
    const Call *call;
    const char *file;
    RecordReader *reader;
    Error error;
    Status worst;
    bool has_games;
} RecordInput;

// Asks for a paste, if the input is a terminal.
RecordInput record_input_open(const Call *call, const Input *input);

// False at the end, where an input that held no game is reported.
bool record_input_next(RecordInput *games);

// Returns the worst status of what was read.
Status record_input_close(RecordInput *games);
