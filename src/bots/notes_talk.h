// The part of the notes that follows what players say. Only notes.c uses it.
#pragma once

#include "bots/notes.h"

void note_talk(Notes *notes, const Talk *talk);

// At nightfall: a seer is held to the first check of his plan that he can still make.
void note_due_check(Notes *notes, int seat);

// A sheriff who dies by night leaves the badge to the one he checked, unless that was a wolf.
void note_badge(Notes *notes, int seat, int heir);

// To leave the badge to a rival is to give up the claim (退水).
void note_withdrawal(Notes *notes, int seat);

// To go against one of two claimants is to side with the other.
void note_opposition(Notes *notes, int seat, int target);

// The seat has had its chance to contest every claim so far.
void note_floor(Notes *notes, int seat);
