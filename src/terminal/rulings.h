// The judge's own moves: removing a player for a foul, and declaring a result.
#pragma once

#include "terminal/session.h"

Aside rulings_remove(Session *session);
Aside rulings_declare(Session *session);
