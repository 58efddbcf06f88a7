// The few kinds of question that have nothing to do with a game.
#pragma once

#include "rules/setup.h"
#include "terminal/screen.h"

// A page with a title from the catalogue.
Page dialog_page(const Screen *screen, const char *title_key);

// Lets the user page through a text of any length.
void dialog_read(Screen *screen, const char *title, const char *text);

// `setup` is NULL before there is a game.
void dialog_help(Screen *screen, const Setup *setup);

// As screen_ask, but `help` works.
bool dialog_ask(Screen *screen, Page *page);

// Reads the last answer as yes or no; a bare Enter leaves `*yes` as it is. False with a complaint.
bool dialog_read_yes(Screen *screen, bool *yes);

// Asks until the answer is a number from `least` to `most`. A bare Enter leaves `*number` as it is,
// if that is in the range. False when closed.
bool dialog_number(Screen *screen, Page *page, int least, int most, int *number);

// The same for the screen's last answer. False with a complaint.
bool dialog_read_number(Screen *screen, int least, int most, int *number);

// Shows the list's body a page at a time. True once something other than 0 has been typed.
bool dialog_pick(Screen *screen, Page *list, const char *question);

// Whether the user says yes in so many words; a bare Enter is no.
bool dialog_yes(Screen *screen, Page *page);
