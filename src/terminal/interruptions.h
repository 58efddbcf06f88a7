// Moves made out of turn, such as an explosion, a duel or a withdrawal.
#pragma once

#include "terminal/session.h"

// Adds a line on how to interrupt, if anyone could.
void interruptions_hint(Page *page, const Session *session);

// Deals with the screen's last answer if it is one: "explode", "3 explode", "自爆 3号".
// At a shared screen all but a withdrawal are chosen behind a cover, where a refusal tells nothing.
bool interruptions_take(Session *session);
