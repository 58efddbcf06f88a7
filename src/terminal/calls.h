// Gavel as a judge with a voice: it reads out the table's script, and while eyes are closed it
// shows the screen only to whoever wakes.
#pragma once

#include "terminal/session.h"

// Says what the table has to say by now. While eyes are closed it waits for each sentence.
void calls_speak(Session *session);

// Shows the present call of a night with closed eyes, until something happens.
void calls_show(Session *session);
