// The `casual` reading: believe the more credible seer, and distrust whoever stands against him.
#pragma once

#include "bots/notes.h"

// A Reading. Its figures are degrees of suspicion, which need not add up to the number of wolves.
void convention_read(const Notes *notes, Sight sight, Seats friends, float loyalty,
                     float wolf[static SEAT_SLOTS]);
