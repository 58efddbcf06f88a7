// The lobby's longer choices: the board, the house rules and one's own role.
#pragma once

#include "terminal/plan.h"
#include "terminal/screen.h"

// Its title, if it has one, and its deck.
void pickers_describe_board(Buffer *out, Lang lang, const Board *board);

void pickers_board(Screen *screen, Plan *plan);
void pickers_rules(Screen *screen, Plan *plan);
void pickers_wish(Screen *screen, Plan *plan);

// For a table whose size has no board. False if the user gives up.
bool pickers_deck(Screen *screen, Plan *plan, int seats);
