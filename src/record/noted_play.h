// Plays a line of a judge's notes: finds who is meant and which verb, and holds the referee to the
// facts that it states.
#pragma once

#include "record/notes.h"
#include "record/sections.h"

RecordStatus noted_play(Sections *sections, const NotedLine *noted, long line, Error *error);
