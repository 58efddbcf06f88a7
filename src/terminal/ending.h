// The end of a game: every role, and the story of each night.
#pragma once

#include "terminal/session.h"

void ending_show(Session *session);

// Appends the result and every seat's role as plain lines.
void ending_add_summary(Buffer *out, const Session *session);
