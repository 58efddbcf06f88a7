// A file of records, for the developers' tools, which speak only English.
#pragma once

#include "record/record.h"

// Hands over each game in turn. False, having said why, if the file is at fault.
bool read_games(const char *path, void (*take)(void *taker, const Record *record), void *taker);
