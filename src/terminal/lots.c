#include "terminal/lots.h"

#include "terminal/ask.h"
#include "terminal/feed.h"
#include "terminal/question.h"

void lots_ask(Session *session) {
    Option lot = session_status(session)->judges_lot;
    Page page = feed_page(session);
    page_tell(&page, &page.foot, INK_STRONG, key_of("lots", VERBS[lot.verb].key, NULL).text, NULL);
    Move move = {0};
    if (ask(session, &page) &&
        (session->screen->words.length == 0 || question_read(session, LOT, lot, &move))) {
        Error error;
        session_time_passes(session);
        PromptId moment = session_status(session)->moment;
        session_accepts(session,
                        table_draw_lot(session->table, move.choice, moment, session->now, &error),
                        &error);
    }
    page_free(&page);
}
