// The one text form of a move or a piece of talk: "3 vote 7", in records, the store and the API.
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "rules/talk.h"

// Appends the line, with no line end.
void act_format(Buffer *out, const Act *act);

// Reads one line, in any letter case or width. It checks the form, not the rules: a seat number
// may be beyond the table. Talk's text is cleaned, and lives in `storage` until that is reused.
bool act_parse(Act *act, const char *line, Buffer *storage, Error *error);
