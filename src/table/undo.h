// Inside the table: how far back an undo may go. Neither whether it may, nor where it lands, tells
// anyone a secret.
#pragma once

#include "table/course.h"
#include "table/table.h"

// Each gives the number of journal entries to keep, or 0 if it may not be done.
size_t undo_step_point(const Course *course);
size_t undo_night_point(const Course *course);

// The first mark of a judge's last entry. NULL if he has made none, or this is no notebook.
const Mark *undo_last_entry(const Course *course);

// The latest mark that undo_step_point goes behind. NULL if it only starts the present step again.
const Mark *undo_step_mark(const Course *course);

Rewind undo_name(const Mark *mark);

typedef struct {
    Rewind named;  // its id is the feed's count of moments
    bool is_minor; // an earlier speech, not worth listing
    size_t kept;
} UndoPoint;

// Calls `visit` with each point that may be gone back to, the latest first.
void undo_each_point(const Course *course, void (*visit)(const UndoPoint *point, void *context),
                     void *context);
