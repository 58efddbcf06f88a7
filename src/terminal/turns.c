#include "terminal/turns.h"

#include "terminal/ask.h"
#include "terminal/private.h"
#include "terminal/question.h"

// Every turn takes this many lines of typing, so that the room cannot hear whose was real.
enum {
    ENTRIES = 2
};

static bool ask_dummy(Session *session, int seat, const char *explanation) {
    Screen *screen = session->screen;
    Page page = private_page(session, seat);
    page_tell(&page, &page.foot, INK_STRONG, explanation, NULL);
    page_tell(&page, &page.foot, INK_PLAIN, "turn.dummy", NULL);
    bool answered = false;
    while (!answered && ask(session, &page)) {
        Error error;
        int anyone = NO_SEAT;
        answered = typed_seat(buffer_text(&screen->words), &session->roll, &anyone, &error) ||
                   screen_complain_of(screen, &error);
    }
    page_free(&page);
    return answered;
}

static bool ask_all(Session *session, int seat, const char *if_none) {
    int entries = 0;
    size_t news = 0;
    for (; session_decision(session, seat)->awaited; entries++) {
        news = private_news_count(session, seat);
        Page page = private_page(session, seat);
        bool answered = question_settle(session, &page, seat_bit(seat));
        page_free(&page);
        if (!answered) {
            return false;
        }
    }
    if (entries == 0 && !ask_dummy(session, seat, if_none)) {
        return false;
    }
    return (entries >= ENTRIES && private_news_count(session, seat) == news) ||
           private_show_news(session, seat);
}

static bool take(Session *session, int seat) {
    const TableStatus *status = session_status(session);
    bool shows_card = session->feed.view.day <= 1 && status->lap == 1;
    switch (status->turn) {
    case TURN_CARD:
        return private_enter(session, seat, "cover.card") && private_show_card(session, seat, true);
    case TURN_NIGHT:
        return private_enter(session, seat, "cover.night") &&
               (!shows_card || private_show_card(session, seat, false)) &&
               ask_all(session, seat, "turn.nothing_tonight");
    default:
        return private_enter(session, seat, "cover.shot") && ask_all(session, seat, "turn.no_shot");
    }
}

void turns_take(Session *session) {
    int seat = seats_first(session_status(session)->turn_seats);
    bool taken = take(session, seat);
    private_leave(session);
    if (taken) {
        Error error;
        session_time_passes(session);
        session_accepts(session, table_end_turn(session->table, seat, session->now, &error),
                        &error);
    }
}
