// Gavel inside a web page: a hall for the page's own rooms, with records and the puzzles beside it.
#pragma once

#include <stddef.h>

// `call` is a JSON object whose field `call` names a row of CALLS. `bytes` is a file for it.
// Returns {"answer": ..., "due": MS}, which lasts until the next call. Unless `due` is null, the
// page is to call "tick" after that long.
const char *engine_call(const char *call, const char *bytes, size_t size);
