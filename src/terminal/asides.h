// What may be typed at any prompt of a game: help, log, me, undo, leave and voice.
#pragma once

#include "terminal/session.h"

typedef enum {
    ASIDE_NONE, // the answer was not one of them
    ASIDE_DONE,
    ASIDE_MOVED_ON, // the page that was open is out of date
} Aside;

// Runs the aside that the screen's last answer names, if any.
Aside asides_run(Session *session);
