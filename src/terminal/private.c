#include "terminal/private.h"

#include "narration/card.h"
#include "narration/events.h"
#include "table/secrets.h"
#include "terminal/ask.h"
#include "terminal/dialog.h"
#include "terminal/feed.h"
#include "terminal/roster.h"

void private_cover_all(Session *session, const char *reason) {
    Page page = dialog_page(session->screen, "play.title");
    page_tell(&page, &page.body, INK_PLAIN, reason,
              ARGS(NUMBER_ARG("id", session_status(session)->id)));
    const char *owner = session_is_shared(session) ? "play.cover.shared" : "play.cover.own";
    page_tell(&page, &page.foot, INK_STRONG, owner, NULL);
    if (!session_is_shared(session)) {
        screen_guard(session->screen, GUARD_COVER);
    }
    dialog_ask(session->screen, &page);
    page_free(&page);
}

Cover private_cover(Session *session, int seat, const char *purpose) {
    Screen *screen = session->screen;
    const TableStatus *status = session_status(session);
    private_leave(session);
    session->lent = true;
    Page page = session_viewer(session) == VIEWER_JUDGE ? dialog_page(screen, "play.title")
                                                        : feed_page(session);
    Buffer label = {0};
    const Arg *args = ARGS(session_seat_arg(session, seat, &label), NUMBER_ARG("number", seat),
                           NUMBER_ARG("lap", status->lap), NUMBER_ARG("laps", status->laps));
    page_tell(&page, &page.foot, INK_PLAIN, purpose, args);
    page_tell(&page, &page.foot, INK_NOTICE, "cover.pass", args);
    screen_guard(screen, GUARD_COVER);
    Cover cover = COVER_VOID;
    while (cover == COVER_VOID && ask(session, &page)) {
        Error error;
        int typed = NO_SEAT;
        bool is_seat = typed_seat(buffer_text(&screen->words), &session->roll, &typed, &error);
        if (!screen->full || (is_seat && typed == seat)) {
            cover = COVER_LIFTED;
            screen_guard(screen, GUARD_SECRET);
        } else if (is_seat && typed == NO_SEAT) {
            cover = COVER_TURNED_DOWN;
        } else {
            screen_complain(screen, "cover.wrong", args);
        }
    }
    session->lent = cover == COVER_LIFTED;
    session->guest = session->lent ? seat : NO_SEAT;
    buffer_free(&label);
    page_free(&page);
    return cover;
}

bool private_enter(Session *session, int seat, const char *purpose) {
    Cover cover = COVER_TURNED_DOWN;
    while (cover == COVER_TURNED_DOWN) {
        cover = private_cover(session, seat, purpose);
    }
    return cover == COVER_LIFTED;
}

void private_leave(Session *session) {
    if (session->guest != NO_SEAT) {
        screen_forget_typing(session->screen);
    }
    session->guest = NO_SEAT;
    session->lent = false;
}

static void add_secrets(Page *page, const Session *session, int seat) {
    Narrator narrator = {page->lang, seat, .names = session->roll.names, .brief = true,
                         .orators = session_status(session)->orators};
    Recollection place = {0};
    Buffer text = {0};
    for (const Event *event; (event = secrets_recall(session->table, seat, &place));) {
        buffer_truncate(&text, 0);
        if (!narrate_event(&text, &narrator, event)) {
            continue;
        }
        if (place.is_tonight) {
            page_line(&page->body, INK_STRONG, text.data);
        } else {
            page_tell(page, &page->body, INK_FAINT, "private.earlier",
                      ARGS(NUMBER_ARG("night", place.night), TEXT_ARG("text", text.data)));
        }
    }
    buffer_free(&text);
}

static void mark_for(Page *page, const Session *session, int seat) {
    Buffer label = {0};
    buffer_truncate(&page->title, 0);
    feed_add_time(&page->title, session);
    if (seat != session_viewer(session)) {
        catalog_format(&page->title, page->lang, "private.title",
                       ARGS(session_seat_arg(session, seat, &label)));
    }
    buffer_free(&label);
}

void private_mark(Page *page, const Session *session) {
    if (session->guest != NO_SEAT) {
        mark_for(page, session, session->guest);
    }
}

static Page titled_page(const Session *session, int seat) {
    Page page = {.lang = session->screen->lang, .tall = true};
    mark_for(&page, session, seat);
    return page;
}

static void add_own_role(Page *page, Role role) {
    page_tell(page, &page->body, INK_NOTICE, "private.role",
              ARGS(TEXT_ARG("role", narrate_role_name(page->lang, role)),
                   NUMBER_ARG("common", role_has(role, TRAIT_COMMON))));
}

Page private_page(const Session *session, int seat) {
    Page page = titled_page(session, seat);
    View view = table_view(session->table, seat);
    roster_add(&page, session, &view);
    add_own_role(&page, view_own_role(&view));
    add_secrets(&page, session, seat);
    return page;
}

static bool show_until_enter(Session *session, Page *page, bool is_last) {
    bool hides = is_last && session->guest != NO_SEAT;
    page_tell(page, &page->foot, INK_STRONG, hides ? "private.hide" : "screen.go_on", NULL);
    screen_guard(session->screen, GUARD_SECRET);
    bool answered = ask(session, page);
    page_free(page);
    return answered;
}

static void add_card(Page *page, const View *view) {
    Buffer ability = {0};
    Buffer goal = {0};
    Buffer tip = {0};
    narrate_ability(&ability, page->lang, view_own_role(view), &view->setup);
    narrate_goal(&goal, page->lang, view);
    narrate_tip(&tip, page->lang, view_own_role(view), &view->setup);
    page_tell(page, &page->body, INK_PLAIN, "private.card",
              ARGS(TEXT_ARG("ability", ability.data), TEXT_ARG("goal", goal.data),
                   TEXT_ARG("tip", tip.data)));
    buffer_free(&ability);
    buffer_free(&goal);
    buffer_free(&tip);
}

bool private_show_card(Session *session, int seat, bool is_last) {
    Page page = titled_page(session, seat);
    View view = table_view(session->table, seat);
    Role role = view_own_role(&view);
    buffer_add(&page.corner, narrate_role_name(page.lang, role)); // a small window cuts the body
    add_own_role(&page, role);
    add_card(&page, &view);
    return show_until_enter(session, &page, is_last);
}

bool private_show_news(Session *session, int seat, bool is_last) {
    Page page = private_page(session, seat);
    return show_until_enter(session, &page, is_last);
}

void private_recall(Session *session, int seat, bool is_last) {
    // On a shared screen both pages are always shown, since counting them would tell a story.
    bool has_news =
        session->guest != NO_SEAT || secrets_recall(session->table, seat, &(Recollection){0});
    if (private_show_card(session, seat, false) && has_news) {
        private_show_news(session, seat, is_last);
    }
}
