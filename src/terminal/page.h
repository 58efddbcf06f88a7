// What one screen holds, before it is fitted to the window. Every part is whole lines of text.
#pragma once

#include "text/catalog.h"

typedef enum {
    INK_PLAIN,
    INK_STRONG,
    INK_FAINT,
    INK_ALARM,
    INK_GOOD,
    INK_NOTICE,
    INK_SECRET,
    INK_REVERSE,
} Ink;

// `Page page = {.lang = lang};` is empty and ready.
typedef struct {
    Lang lang;
    Buffer title;  // one line, with no line end
    Buffer corner; // at the title's right
    Buffer cells;  // a line each, set in as many columns as fit
    Buffer body;   // wrapped; if it is too long, its end is shown
    Buffer foot;   // the question
    bool tall;     // fills the window, so that the question keeps its place from page to page
} Page;

void page_free(Page *page);

// Appends the text in that ink. Inks are terminal codes, which the screen drops where it must.
void ink_add(Buffer *out, Ink ink, const char *text);

// Appends the text without its inks; or with only those that need no colour.
void ink_strip(Buffer *out, const char *text, bool colours_only);

// Each appends one line: a text as it is, or a catalogue sentence.
void page_line(Buffer *part, Ink ink, const char *text);
void page_tell(const Page *page, Buffer *part, Ink ink, const char *key, const Arg *args);

// Appends "  3  text" to the body, for a menu.
void page_choice(Page *page, int number, const char *key, const Arg *args);
