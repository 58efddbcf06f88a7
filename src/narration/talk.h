// Talk in words. Plainly, a line has one sentence: the catalogue's talk.KIND. In the mouth of one
// of the narrator's orators it has one of several, from saying.KIND, and a speech is a paragraph.
// A reason is because.KEY: a clause with no capital and no full stop, which may name {target} and
// the reason's seats {a} to {d}. Its first wording is the plain one.
#pragma once

#include "narration/narrator.h"

// The plain words alone: "Seat 7 defended seat 4, so I suspect seat 7."
void narrate_words(Buffer *out, const Narrator *narrator, const Talk *talk);

// The words of a talk event alone, for reading aloud.
void narrate_saying(Buffer *out, const Narrator *narrator, const Event *event);

// The same after the speaker's name, or marked as what was understood of a speech.
void narrate_talk(Buffer *out, const Narrator *narrator, const Event *event);

// What a talk event whose delivery `goes_on` adds to the paragraph before it.
void narrate_more_talk(Buffer *out, const Narrator *narrator, const Event *event);
