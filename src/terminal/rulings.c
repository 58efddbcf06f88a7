#include "terminal/rulings.h"

#include "base/memory.h"
#include "narration/events.h"
#include "terminal/ask.h"
#include "terminal/dialog.h"

// Shows what the table would be told, and asks first.
static Aside rule(Session *session, const char *title, Move ruling, Event announcement) {
    Page page = dialog_page(session->screen, title);
    Buffer text = {0};
    narrate_event(&text, &(Narrator){page.lang, VIEWER_PUBLIC, .names = session->roll.names},
                  &announcement);
    page_line(&page.body, INK_NOTICE, text.data);
    page_tell(&page, &page.foot, INK_STRONG, "ruling.sure", NULL);
    bool sure = ask_yes(session, &page, false);
    buffer_free(&text);
    page_free(&page);
    session_time_passes(session);
    Error error;
    PromptId moment = session_status(session)->moment;
    return sure && session_accepts(session,
                                   table_rule(session->table, ruling, moment, session->now, &error),
                                   &error)
               ? ASIDE_MOVED_ON
               : ASIDE_DONE;
}

Aside rulings_remove(Session *session) {
    if (!session_status(session)->can_remove) {
        screen_complain(session->screen, "table.remove_later", NULL);
        return ASIDE_DONE;
    }
    Page page = dialog_page(session->screen, "verb.remove");
    page_tell(&page, &page.foot, INK_STRONG, "verb.remove.ask", NULL);
    page_tell(&page, &page.foot, INK_FAINT, "aside.seat_or_back", NULL);
    int seat = NO_SEAT;
    bool named = ask_seat(session, &page, &seat);
    page_free(&page);
    return named ? rule(session, "verb.remove", move_of(JUDGE, VERB_REMOVE, seat),
                        (Event){.kind = EVENT_REMOVED, .seat = (uint8_t)seat})
                 : ASIDE_DONE;
}

Aside rulings_declare(Session *session) {
    if (!session_status(session)->can_declare) {
        screen_complain(session->screen, "table.declare_later", NULL);
        return ASIDE_DONE;
    }
    static const Result CHOICES[] = {RESULT_VILLAGE, RESULT_WOLVES, RESULT_DRAW};
    Page page = dialog_page(session->screen, "verb.declare");
    for (size_t i = 0; i < COUNT_OF(CHOICES); i++) {
        page_choice(&page, (int)i + 1, key_of("sim.result", RESULT_KEYS[CHOICES[i]], NULL).text,
                    NULL);
    }
    page_choice(&page, 0, "ruling.nothing", NULL);
    page_tell(&page, &page.foot, INK_STRONG, "verb.declare.ask", NULL);
    int choice = 0;
    bool wanted =
        dialog_number(session->screen, &page, 0, COUNT_OF(CHOICES), &choice) && choice > 0;
    page_free(&page);
    Result result = CHOICES[wanted ? choice - 1 : 0];
    return wanted ? rule(session, "verb.declare", move_of(JUDGE, VERB_DECLARE, result),
                         (Event){.kind = EVENT_DECLARED, .value = (uint8_t)result})
                  : ASIDE_DONE;
}
