// Asking during a game, where help, log, me, undo and the like work at every prompt.
#pragma once

#include "terminal/session.h"

// Waits for an answer, and leaves the table still meanwhile. False if the question is void: the
// screen has closed, or an aside such as undo has changed what should be on it.
bool ask(Session *session, Page *page);

// The same, while the clock runs and bots and calls go on; so also false once anything happens.
// Where no person is needed and there is a hurry, or no terminal, it skips the wait.
bool ask_live(Session *session, Page *page);

// As ask, but also false for 0 or a bare Enter, which leave a menu.
bool ask_or_go_back(Session *session, Page *page);

// Asks for a seat until it gets one. False also for 0 or a bare Enter.
bool ask_seat(Session *session, Page *page, int *seat);

// Whether the user agrees; a bare Enter gives `usual`.
bool ask_yes(Session *session, Page *page, bool usual);

// Asks for a number from 0 to `most`; a bare Enter leaves `*number` as it is. False as ask is.
bool ask_number(Session *session, Page *page, int most, int *number);
