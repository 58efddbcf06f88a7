// What a person tells the bots: in words, which are confirmed as they were understood, or by menu.
#pragma once

#include "terminal/session.h"

static inline TalkKinds talk_offered(const Session *session, int seat) {
    return table_prompt(session->table, seat)->talk;
}

// The numbered things that the seat may say.
void talk_put_menu(Page *page, const Session *session, int seat);

// Takes the screen's last answer as a number from that menu, or else as the seat's own words.
void talk_take(Session *session, int seat);

// A judge notes a claim, a check or a side, for the review.
Aside talk_note(Session *session);
