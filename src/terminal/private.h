// One seat's secrets on a shared screen, and the cover that stands before them.
#pragma once

#include "terminal/session.h"

typedef enum {
    COVER_LIFTED,
    COVER_TURNED_DOWN, // the answer was 0
    COVER_VOID,        // as for ask
} Cover;

// Shows only public facts until the seat's own number is typed, which no stray Enter can do.
// `purpose` is a catalogue key. Once it is lifted the seat is the guest, until private_leave.
Cover private_cover(Session *session, int seat, const char *purpose);

// An empty page with a catalogue sentence, before the main screen comes back.
void private_cover_all(Session *session, const char *reason);

// A cover that cannot be turned down.
bool private_enter(Session *session, int seat, const char *purpose);
void private_leave(Session *session);

// Says in the title that the page is the guest's, if there is one.
void private_mark(Page *page, const Session *session);

// The seats as that seat knows them, and all that it has done and been told.
Page private_page(const Session *session, int seat);

// Each shows a page until Enter, and is false as ask is. After the last, the computer is passed on.
bool private_show_card(Session *session, int seat, bool is_last);
bool private_show_news(Session *session, int seat, bool is_last);

// The card, then the news if there is any.
void private_recall(Session *session, int seat, bool is_last);
