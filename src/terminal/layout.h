// Fits a page to a window.
#pragma once

#include "system/console.h"
#include "terminal/page.h"

// Appends the page as at most `size.rows - 1` lines, leaving the last row for the answer.
// `complaint` stands above the question, and may be empty.
void layout_page(Buffer *out, const Page *page, const char *complaint, ConsoleSize size);

// How many rows the page's body can have.
int layout_body_rows(const Page *page, ConsoleSize size);

// Appends lines set in columns, to be read across.
void layout_cells(Buffer *out, const char *cells, int columns);

// Appends lines of text broken to the window's width, and returns how many rows they make.
int layout_wrap(Buffer *out, const char *text, int columns);

// The text after its first `count` lines.
const char *layout_skip_lines(const char *text, int count);
