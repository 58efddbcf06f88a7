// The dialog of `undo`, which names what it would take back.
#pragma once

#include "terminal/session.h"

Aside takeback_ask(Session *session);
