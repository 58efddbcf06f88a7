// Which decks a host will consider: --players, --roles, --with, --wolf-count and --rule.
#pragma once

#include "cli/call.h"
#include "sim/decks.h"

// A choice that makes at least one deck. Tells the user if it fails.
bool deck_options_read(const Call *call, DeckChoice *choice);
