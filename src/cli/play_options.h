// The options of `gavel play`, read as an evening's plan.
#pragma once

#include "cli/call.h"
#include "terminal/evening.h"

extern const CommandOption PLAY_OPTIONS[];

// Tells the user if it fails.
bool play_options_read(const Call *call, Evening *evening);
