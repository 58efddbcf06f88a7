// Says things aloud, one after another, while the game goes on. `Announcer voice = {0};` is silent.
#pragma once

#include "system/voice.h"

typedef struct {
    Lang lang;
    bool on;
    bool failed; // the speech program did not work; cleared by whoever tells the user
    Process *speaking;
    int64_t give_up_at;
    Buffer waiting;
} Announcer;

void announcer_say(Announcer *announcer, const char *text);

// Starts on what is waiting, so call it often.
bool announcer_is_busy(Announcer *announcer);

// Waits until all has been said, or Ctrl-C.
void announcer_finish(Announcer *announcer);

// Stops at once, and releases what it holds.
void announcer_hush(Announcer *announcer);
