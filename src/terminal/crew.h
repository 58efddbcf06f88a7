// The threads on which agents think, so that the screen answers keys meanwhile.
#pragma once

#include "table/table.h"

typedef struct Shift Shift;

// `Crew crew = {0};` has nobody at work.
typedef struct {
    Shift *shifts;
} Crew;

// Makes a table with these services send its agents here. The crew must outlive the table.
void crew_serve(Crew *crew, TableServices *services);

static inline bool crew_is_busy(const Crew *crew) {
    return crew->shifts != NULL;
}

// Hands finished work back to its table. True if any was for one that is open: tick it next.
bool crew_collect(Crew *crew, Millis now);

// Call when the tables are closed and the program is ending: it cuts short every wait.
void crew_disband(Crew *crew);
