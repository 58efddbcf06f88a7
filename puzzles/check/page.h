// The text of a report as it is being written: wrapped sentences, and quoted lines made safe.
#pragma once

#include "puzzles/check/lines.h"
#include "text/catalog.h"

typedef struct {
    Buffer text;
    Lang lang;
    int columns;
    // The terminal's codes for each style, or "".
    const char *good;
    const char *bad;
    const char *strong;
    const char *plain;
} ReportPage;

// A paragraph, after a blank line unless it is the first. `style` may be NULL.
void page_say(ReportPage *page, const char *style, const char *key, const Arg *args);

// Our own lines, each indented and wrapped.
void page_list(ReportPage *page, const Buffer *text);

// A line that came from the student, without control codes and cut to a sane length.
void page_add_quoted(ReportPage *page, OutputLine line);

// Up to `most` lines of such text, indented: the first ones, or else the last.
void page_quote(ReportPage *page, const Buffer *text, int most, bool from_start);
