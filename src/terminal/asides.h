// What may be typed at any prompt of a game: help, log, me, undo, leave and voice.
#pragma once

#include "terminal/session.h"

// Runs the aside that the screen's last answer names, if any.
Aside asides_run(Session *session);
