#include "terminal/ending.h"

#include "table/secrets.h"
#include "terminal/ask.h"
#include "terminal/dialog.h"
#include "terminal/feed.h"
#include "terminal/layout.h"
#include "terminal/roster.h"

static void add_result(Page *page, const Session *session, Buffer *part) {
    const View *view = &session->feed.view;
    if (session->screen->full) { // else it has just been printed
        page_tell(page, part, INK_NOTICE,
                  key_of("event", "game_over", RESULT_KEYS[view->result]).text, NULL);
    }
    if (view->winners) {
        Buffer numbers = {0};
        narrate_seat_numbers(&numbers, page->lang, view->winners);
        page_tell(page, part, INK_PLAIN, "ending.winners", ARGS(TEXT_ARG("numbers", numbers.data)));
        buffer_free(&numbers);
    }
}

void ending_add_summary(Buffer *out, const Session *session) {
    Page page = {.lang = session->screen->lang};
    roster_add(&page, session, &session->feed.view);
    layout_cells(&page.body, buffer_text(&page.cells), console_size(stdout).columns);
    add_result(&page, session, &page.body);
    ink_strip(out, page.body.data, false);
    page_free(&page);
}

static void add_nights(Page *page, const Session *session) {
    for (int night = 1; night <= session->feed.view.day; night++) {
        page_tell(page, &page->body, INK_NOTICE, "event.night", ARGS(NUMBER_ARG("value", night)));
        secrets_tell_night(&page->body, session->table, page->lang, night);
    }
}

void ending_show(Session *session) {
    Screen *screen = session->screen;
    Page page = feed_page(session);
    if (screen->full) {
        int viewer = session_viewer(session);
        if (viewer != VIEWER_PUBLIC && viewer != VIEWER_JUDGE) {
            bool won = seats_has(session->feed.view.winners, viewer);
            page_tell(&page, &page.foot, INK_NOTICE, won ? "ending.you_won" : "ending.you_did_not",
                      NULL);
        }
        page_tell(&page, &page.foot, INK_STRONG, "ending.to_story", NULL);
        ask(session, &page);
    } else {
        screen_show(screen, &page);
    }
    page_free(&page);
    // Without a terminal, the judge's own account has just told it all.
    if (screen->full || session_viewer(session) != VIEWER_JUDGE) {
        page = dialog_page(screen, "ending.story");
        add_nights(&page, session);
        dialog_read(screen, page.title.data, buffer_text(&page.body));
        page_free(&page);
    }
}
