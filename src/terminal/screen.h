// Shows pages and reads answers. On a terminal each page replaces the last, on the screen that has
// no scrollback. Otherwise pages are printed one after another and answers are read by the line.
#pragma once

#include "system/console.h"
#include "terminal/guard.h"
#include "terminal/page.h"
#include "terminal/typing.h"

typedef struct {
    Lang lang;
    bool full;        // pages replace each other
    bool closed;      // the input has ended or the user has left: unwind
    Buffer answer;    // the last line, as typed
    Buffer words;     // the same, folded and trimmed for matching
    Buffer complaint; // about that answer; shown until the next
    Buffer refused;   // what Up brings back while that complaint stands
    Typing typing;
    Buffer shown; // what the terminal has now
    Guard guard;  // of the page that waits for a line
    bool veiled;  // since Ctrl-Z: whoever brings Gavel back may not own the page
} Screen;

// It is full if `interactive` and both standard streams are terminals.
void screen_open(Screen *screen, Lang lang, bool interactive);

// Wipes the page, and gives the terminal back as it was.
void screen_close(Screen *screen);

// When not full, it prints the page's title, cells and body only once, and empties them.
void screen_show(Screen *screen, Page *page);

// Keeps the page on show while it waits for a line. False on time-out, or when closed.
bool screen_read(Screen *screen, Page *page, int timeout_ms);

// Shows the page and waits for as long as it takes. False when closed.
bool screen_ask(Screen *screen, Page *page);

// Starts the next answer with this text, for the user to mend. Only a full screen can.
void screen_offer(Screen *screen, const char *text);

// Makes this the line that Up brings back, in place of the last answer.
void screen_keep(Screen *screen, const char *text);

// Drops a half-typed or refused line and any complaint, before the screen changes hands.
void screen_forget_typing(Screen *screen);

// Drops what was typed ahead of the next page, and guards that. A script's lines are all kept.
void screen_guard(Screen *screen, GuardKind kind);

// Each returns false, for `return screen_complain(...)`.
bool screen_complain(Screen *screen, const char *key, const Arg *args);
bool screen_complain_of(Screen *screen, const Error *error);

// Whether the answer is one of the words that this catalogue entry lists, in any language.
bool screen_heard(const Screen *screen, const char *key);

// Whether it is a yes in words, which no seat or menu number can be taken for.
bool screen_agrees(const Screen *screen);

void screen_ring(const Screen *screen);
