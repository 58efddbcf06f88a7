// The running account of the game on the main screen, and that screen's page.
#pragma once

#include "terminal/session.h"

// Tells the game afresh to whoever the screen now belongs to. `known`: as something already seen.
void feed_restart(Session *session, bool known);

// Whether the item would push text that nobody has seen off the page.
bool feed_would_overflow(const Session *session, const Item *item);

// Takes in the next item.
void feed_add(Session *session, const Item *item);

// A public remark of the terminal's own.
void feed_note(Session *session, const char *key, const Arg *args);

// The seats and the account so far, which now counts as seen. The caller adds the question.
Page feed_page(Session *session);

// "Day 2" or "Night 2".
void feed_add_time(Buffer *out, const Session *session);

// The catalogue key of that, whose {value} is the number.
const char *feed_time_key(const View *view);
