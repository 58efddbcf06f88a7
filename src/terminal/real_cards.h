// Before a judge's game: whether real cards have been dealt, and who holds each.
#pragma once

#include "terminal/plan.h"
#include "terminal/screen.h"

// False if he leaves.
bool real_cards_ask(Screen *screen, Plan *plan);
