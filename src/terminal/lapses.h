// Why this process's agents lost moves. A table says only that they did, since a cause may quote a
// secret; it is kept here until it can be told.
#pragma once

#include "table/services.h"

// From now on the services' agents are watched.
void lapses_watch(TableServices *services);

// The agents made so far have no secret left to keep.
void lapses_release(void);

// Appends a few lines for each released command that lost a move, and forgets every agent. None may
// still be alive.
void lapses_tell(Buffer *out, Lang lang);
