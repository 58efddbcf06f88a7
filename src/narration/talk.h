// Talk as the speaker would put it. A reason is the catalogue's because.KEY: a clause with no
// capital and no full stop, which may name {target} and the reason's seats {a} to {d}.
#pragma once

#include "narration/narrator.h"

// The words alone, for reading aloud or quoting: "Seat 7 defended seat 4, so I suspect seat 7."
void narrate_words(Buffer *out, const Narrator *narrator, const Talk *talk);

// The words after the speaker's name.
void narrate_talk(Buffer *out, const Narrator *narrator, const Talk *talk);
