// A show of hands, typed in one line: "1 2 5 > 7, 3 > 0, rest > 2", or "1 2 5投7，其余投2".
// A line with no arrow gives each voter's target, in the order of their seats.
#pragma once

#include "text/typed.h"

// Sets every voter's target. Those who are not mentioned abstain, which is NO_SEAT.
bool hands_read(const char *words, const Roll *roll, Seats voters, int target[static SEAT_SLOTS],
                Error *error);
