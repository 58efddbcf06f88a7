#include "terminal/turns.h"

#include "table/scene.h"
#include "terminal/ask.h"
#include "terminal/private.h"
#include "terminal/question.h"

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

static bool take(Session *session, int seat) {
    const TableStatus *status = session_status(session);
    const Prompt *prompt = table_prompt(session->table, seat);
    bool going =
        private_enter(session, seat, scene_cover_key(status->turn)) &&
        (!status->turn_shows_card || private_show_card(session, seat, status->turn == TURN_CARD));
    while (going && prompt->decision.awaited) {
        Page page = private_page(session, seat);
        going = question_settle(session, &page, seat);
        page_free(&page);
    }
    return going && (!prompt->dummy || ask_dummy(session, seat, scene_dummy_key(status->turn))) &&
           (!prompt->ends_with_news || private_show_news(session, seat, true));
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
