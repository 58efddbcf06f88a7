// The screens on which someone has the floor, or everyone has, and people's talk to the bots.
#pragma once

#include "terminal/session.h"

// A person's speech or last words.
void speech_hold_floor(Session *session, int seat);

void speech_discuss_freely(Session *session);

// While only bots are at work.
void speech_listen(Session *session);

// Waits for whoever might rewind the vote.
void speech_pause(Session *session);
