// Text laid out in a terminal's columns: 狼 and an emoji take two, accents and colour codes none.
// All but width_of append to `out`.
#pragma once

#include "base/buffer.h"

// The columns that one line of text takes.
int width_of(const char *text);

// The text, ending in "…" if it had to be cut to `columns`.
void width_cut(Buffer *out, const char *text, int columns);

// The text with spaces after or before it, up to `columns`. Wider text is kept whole.
void width_pad(Buffer *out, const char *text, int columns);
void width_pad_left(Buffer *out, const char *text, int columns);

// The text broken into lines of at most `columns`, at spaces and between Chinese characters.
// Each line but the first starts with `indent` spaces; the first is taken to start at that column.
// The text's own line breaks are kept, and none is added at the end.
void width_wrap(Buffer *out, const char *text, int columns, int indent);
