// store/store.h and store/games.h with no SQLite and no files: as much of them as rooms need.
#pragma once

#include "store/store.h"

// store_close frees it.
Store *memory_store_new(void);

// While it is full, every commit that has something to write fails.
void memory_store_set_full(Store *store, bool full);
