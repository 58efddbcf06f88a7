// Holds a game's events to the audiences in their rows. It works from the log alone, so it shares
// nothing with the code that addressed them.
#pragma once

#include "rules/setup.h"
#include "view/log.h"

// The position of the first entry that reached anyone more or anyone less, or the log's count.
size_t audience_first_breach(const Setup *setup, const Log *log);

// Fails the test on such an entry, and names it.
void assert_audiences_hold(const Setup *setup, const Log *log);
