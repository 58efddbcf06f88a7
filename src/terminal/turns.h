// The private turns for which the computer goes round: cards, nights, calls and shots.
#pragma once

#include "terminal/session.h"

// Takes the next of the table's turns.
void turns_take(Session *session);
