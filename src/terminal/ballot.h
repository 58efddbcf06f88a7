// A question that several people answer by day: a vote, the sign-up or the last call. It is taken
// as a show of hands, typed in one line, or seat by seat behind covers.
#pragma once

#include "terminal/session.h"

void ballot_take(Session *session, Seats voters);
