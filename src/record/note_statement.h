// One statement of a judge's line: a heading, a move, a line of talk or a fact.
#pragma once

#include "record/note_words.h"

#define CLAUSE_ENDS ",;.!?"

// Fills an empty note, and leaves the reader at the next statement.
bool note_read_statement(NoteReader *reader, Note *note);
