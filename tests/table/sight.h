// Fingerprints of what one viewer can see of a table, for comparing two tables or two times.
#pragma once

#include "table/table.h"

uint64_t sight_mix(uint64_t print, uint64_t value);
uint64_t sight_of_event(const Event *event);

// The viewer's events, its decision, and any turn with its news: all that an undo puts back.
uint64_t sight_of_play(const Table *table, int viewer);

// The status, less its clock, and the viewer's prompt and news.
uint64_t sight_of_screen(const Table *table, int viewer);

// Every viewer's play, screen and item count: all that a restart keeps.
uint64_t sight_of_all(const Table *table);
