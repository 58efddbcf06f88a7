// One table says who may take each action and when, both for refusing and for telling a page what
// to offer.
#pragma once

#include "room/action.h"

// Takes the action that the body names. A refusal changes nothing.
bool dispatch(const Action *action);

// The name of the next action that is open to the member, or NULL. `*place` starts at 0.
const char *dispatch_next_offer(const Room *room, const Member *member, Millis now, size_t *place);
