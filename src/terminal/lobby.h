// Setting up a game by questions: who plays, the board, its rules and the pace.
#pragma once

#include "terminal/plan.h"
#include "terminal/screen.h"

// Asks how many are playing, unless the plan says, and offers bots to a small table.
// Each of these is false if the user leaves.
bool lobby_seat_players(Screen *screen, Plan *plan);

// Asks for the people's names, which may be skipped.
bool lobby_take_names(Screen *screen, Plan *plan);

// Shows the plan, and lets the host change any of it, until it is time to deal.
bool lobby_review(Screen *screen, Plan *plan);
