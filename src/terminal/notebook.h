// A judge's notebook at the terminal: what the table has him say, show and learn.
#pragma once

#include "terminal/session.h"

void notebook_ask_cards(Session *session);
void notebook_go_on(Session *session);

// True if the answer was that entry, whether or not the table took it.
bool notebook_takes_result(Session *session);

Aside notebook_swap_cards(Session *session);
