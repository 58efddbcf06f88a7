// The one text form of a move or a piece of talk: "3 vote 7", in records, the store and the API.
#pragma once

#include "base/buffer.h"
#include "record/scanner.h"
#include "rules/talk.h"

// Appends the line, with no line end.
void act_format(Buffer *out, const Act *act);

// Reads one line, in any letter case or width. It checks the form, not the rules: a seat number
// may be beyond the table. Talk's text is cleaned, and lives in `storage` until that is reused.
bool act_parse(Act *act, const char *line, Buffer *storage, Error *error);

// A move as a record may write it, where `wolves kill S` stands for each member's pick.
typedef struct {
    Act act;
    bool by_wolves;
    const char *verb_label; // what a fault calls its verb, if not by the record's own word
} WrittenAct;

// Like act_parse, from the scanner's word on. With `seat_count`, talk may name no higher seat.
bool act_scan(WrittenAct *written, Scanner *scanner, int seat_count, Buffer *storage, Error *error);
