// The `casual` reading: believe the more credible seer, and distrust whoever stands against him.
#pragma once

#include "bots/notes.h"

// Gives degrees of suspicion from 0 to 1, which need not add up to the number of wolves.
// It takes `friends` for good, whatever they do.
void convention_read(const Notes *notes, Sight sight, Seats friends, float wolf[static SEAT_SLOTS]);
