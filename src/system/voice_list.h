// Finds a voice among those that macOS has, whose names change from version to version.
#pragma once

#include "text/catalog.h"

// Replaces `name` with the best voice for the language in what `say -v ?` printed. False if none.
bool voice_list_pick(const char *listing, Lang lang, Buffer *name);
