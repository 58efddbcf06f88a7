// Inside the table: the devices that read it aloud, for which it waits. They are never saved.
#pragma once

#include "table/table.h"

enum {
    MAX_VOICES = 4,
    VOICE_PATIENCE_MS = 25 * 1000, // then a voice that has got no further is forgotten
};

typedef struct {
    int owner;
    PromptId said;
} Voice;

typedef struct {
    Voice all[MAX_VOICES];
    int count;
    bool behind;  // one of them has more to say
    Millis since; // when they last got further
} Voices;

// With a `said` of 0 the owner falls silent. A fifth voice is not waited for.
void voices_report(Voices *voices, int owner, PromptId said, Millis now);

// Compares them with the latest cue.
void voices_follow(Voices *voices, PromptId cue, Millis now);

// Its place in `all`, or `count` if the owner has no voice.
int voices_find(const Voices *voices, int owner);
