// JSON written straight into a buffer, at a tenth of the cost of building a tree and dumping it.
#pragma once

#include "base/buffer.h"

// Appends the pattern, after a comma if JSON needs one there. No number may be negative. In the
// pattern, ' stands for ", and:
//   %b  a bool            %s  a string, or NULL for null
//   %d  an int            %L  a string from the middle of a sentence, made fit to stand alone
//   %l  an int64_t        %t  a Buffer *, as a string; it is freed
//   %S  Seats, as a list  %k  a catalogue sentence, from its Lang, key and Arg list
//   %j  a json_t *, which is released        %r  a Buffer * that holds JSON already
void write_json(Buffer *out, const char *pattern, ...);

// Makes the first letter a capital.
void capitalize(char *words);

// Moves the text, if there is any, to the end of a list.
void write_sentence(Buffer *out, Buffer *text);
