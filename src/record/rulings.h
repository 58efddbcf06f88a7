// Rulings: what the referee found in a section, as a record states it.
#pragma once

#include "base/buffer.h"
#include "record/scanner.h"
#include "view/view.h"

typedef struct {
    int number; // 0 before `night 1`
    bool night;
} Section;

typedef enum {
    RULING_DEAD,
    RULING_TOLD,
    RULING_GROWL,
    RULING_SHERIFF,
    RULING_WINNER,
    RULING_WINNERS,
    RULING_COUNT,
} RulingKind;

typedef struct {
    RulingKind kind;
    Seats seats;      // its list of seats; for `told`, the one who was told
    const char *word; // or its word, if it ends in one
} Ruling;

typedef struct {
    Seats dead;
    const char *told[SEAT_SLOTS]; // NULL if nothing was shown
    bool has_growl;
    bool growl;
    View view; // the judge's
} Findings;

// What the log's first `end` entries say of a section that they play out.
Findings findings_of(Section section, const Setup *setup, const Log *log, size_t end);

// The true ruling of this kind. `seats` matters only to `told`.
Ruling findings_ruling(const Findings *findings, RulingKind kind, Seats seats);

// Whether the scanner is at the first word of a ruling.
bool ruling_has_line(const Scanner *scanner);
bool ruling_read(Ruling *ruling, Scanner *scanner, Section section, Error *error);
bool ruling_equal(Ruling a, Ruling b);
void ruling_format(Buffer *out, Ruling ruling);
