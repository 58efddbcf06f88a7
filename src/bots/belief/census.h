// Who holds the good cards, given who may be a wolf, and so what is left on each side.
#pragma once

#include "bots/belief/race.h"
#include "bots/notes.h"

typedef struct {
    Sides living;
    float god[SEAT_SLOTS]; // each seat's chance of being one, if he is good
} Census;

// By the viewer's own knowledge. `wolf` is each seat's chance of being a wolf.
void census_take(Census *census, const Notes *notes, const float wolf[static SEAT_SLOTS]);

// For each living seat, the chance that he is the last god or the last villager, if those are the
// wolves. It weighs every deal of the gods' cards. All 0 where the wolves do not win by that.
void census_find_last(const Notes *notes, Seats wolves, float last[static SEAT_SLOTS]);
