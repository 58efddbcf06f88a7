// The lots for the order of speeches, which a human judge may settle himself.
#pragma once

#include "terminal/session.h"

void lots_ask(Session *session);
