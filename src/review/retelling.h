// A record told from start to end, as one viewer heard it.
#pragma once

#include "record/record.h"
#include "text/catalog.h"

typedef struct {
    Lang lang;
    int viewer;
    // A terminal's codes around each heading, or "".
    const char *strong;
    const char *plain;
} Retelling;

// Appends a heading for each night, day and ending, after a blank line, and below it the sentences,
// each indented on a line of its own.
void retell_record(Buffer *out, const Retelling *how, const Record *record);

// A record does not say who was a bot, but only programs give reasons.
Seats retelling_orators(const Log *log);
