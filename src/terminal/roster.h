// The seats as one viewer knows them, a cell each: who is alive, has the badge or has the floor.
#pragma once

#include "terminal/session.h"

void roster_add(Page *page, const Session *session, const View *view);
