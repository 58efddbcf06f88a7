// A night with closed eyes: Gavel calls each role aloud, and shows the screen only to whoever
// wakes.
//
// Two catalogue entries stand in for a judge's tap on the shoulder. With call.round.STEP, those
// who are called cannot know it, so the computer goes round. With call.news.ROLE, the holder may
// have news that he needs before his next call, so he gets one more at each later nightfall.
#pragma once

#include "terminal/session.h"

// Takes the night one stage further.
void calls_go_on(Session *session);

// Sends the last role back to sleep. Does nothing while eyes are open.
void calls_end_night(Session *session);
