// The part of the notes that follows what players say. Only notes.c uses it.
#pragma once

#include "bots/notes.h"

void note_talk(Notes *notes, const Talk *talk);
void note_claim(Notes *notes, int seat, Role role);

// The seat has had its chance to contest every claim so far.
void note_floor(Notes *notes, int seat);
