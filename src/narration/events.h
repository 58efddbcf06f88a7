// Events as sentences. The catalogue entry is event.KIND, or move.VERB for a move, unless there is
// a closer one: .none, .lot, or the event's value as a word (event.growl.yes, event.step.vote).
#pragma once

#include "narration/narrator.h"

// One sentence for an event that the viewer has heard. False, adding nothing, if it goes unsaid.
bool narrate_event(Buffer *out, Narrator *narrator, const Event *event);

// What the judge says aloud for a public event, such as "Seer, open your eyes…", if anything.
bool narrate_aloud(Buffer *out, const Narrator *narrator, const Event *event);

// What the judge says aloud as a night step ends: "Seer, close your eyes." False if it woke nobody.
bool narrate_closing(Buffer *out, Lang lang, Step step);

// What really happened in a night, secrets and all, as lines that each end in a line break.
// False if the log does not reach that night.
bool narrate_night(Buffer *out, const Narrator *narrator, const Log *log, int night);
