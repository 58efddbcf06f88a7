#include "terminal/calls.h"

#include "narration/events.h"
#include "narration/prompts.h"
#include "system/clock.h"
#include "table/secrets.h"
#include "terminal/ask.h"
#include "terminal/feed.h"
#include "terminal/private.h"
#include "terminal/question.h"
#include "terminal/roster.h"

static const Millis PAUSE_AFTER[] = {
    [EYES_CLOSE] = 1500, [EYES_ALL_CLOSE] = 3000, [EYES_ALL_OPEN] = 0};

static Page dark_page(const Session *session, const char *words) {
    Page page = {.lang = session->screen->lang, .tall = true};
    if (session->screen->full) {
        feed_add_time(&page.title, session);
    }
    page_line(&page.body, INK_STRONG, words);
    return page;
}

// The table's time stands while the judge speaks, and while eyes close.
static void call_out(Session *session, const ScriptLine *line) {
    Page page = dark_page(session, line->text.data);
    screen_show(session->screen, &page);
    page_free(&page);
    announcer_say(&session->announcer, line->text.data);
    announcer_finish(&session->announcer);
    if (session->announcer.failed || !session->announcer.on) {
        screen_ring(session->screen);
    }
    clock_sleep_ms(session->screen->full ? PAUSE_AFTER[line->eyes] : 0);
    console_discard_input(); // a second Enter must not hide the next role's screen
    session_time_stands(session);
}

// False if the user has left, or has taken the game back.
static bool wait_until_ready(Session *session) {
    bool ready = false;
    while (!ready && !session->screen->closed &&
           session->said.epoch == session_status(session)->epoch) {
        Page page = feed_page(session);
        page_tell(&page, &page.foot, INK_NOTICE, "call.ready", NULL);
        page_tell(&page, &page.foot, INK_FAINT, "call.how", NULL);
        ready = ask(session, &page);
        page_free(&page);
    }
    announcer_hush(&session->announcer);
    session->hurries = false;
    session->eyes_closed = ready;
    return ready;
}

void calls_speak(Session *session) {
    ScriptPlace from = session->said;
    session->said = script_end(session->table);
    if (session->said.reminders > (session->said.moment == from.moment ? from.reminders : 0)) {
        screen_ring(session->screen);
    }
    Script script = script_since(session->table, &from, session->screen->lang, false);
    for (size_t i = 0; i < script.count; i++) {
        const ScriptLine *line = &script.lines[i];
        if (line->eyes == EYES_ALL_CLOSE && !session->eyes_closed && !wait_until_ready(session)) {
            break;
        }
        if (session->eyes_closed) {
            call_out(session, line);
        } else if (!session->hurries) {
            announcer_say(&session->announcer, line->text.data);
        }
        session->eyes_closed &= line->eyes != EYES_ALL_OPEN;
    }
    script_free(&script);
}

static Page pack_page(const Session *session, Seats seats) {
    Page page = {.lang = session->screen->lang, .tall = true};
    feed_add_time(&page.title, session);
    buffer_printf(&page.title, " · %s", prompt_step(page.lang, session->feed.view.step));
    View view = secrets_view(session->table, seats);
    roster_add(&page, session, &view);
    Narrator narrator = {page.lang, VIEWER_PUBLIC, .names = session->roll.names, .brief = true,
                         .orators = session_status(session)->orators};
    size_t position = 0;
    for (const Event *event; (event = secrets_news(session->table, seats, &position));) {
        Buffer text = {0};
        if (narrate_event(&text, &narrator, event)) {
            page_line(&page.body, INK_STRONG, text.data);
        }
        buffer_free(&text);
    }
    return page;
}

// A script's lines are answers, so without a terminal nobody is reminded.
static void attend(Session *session, Page *page, Seats seats) {
    bool (*wait)(Session *, Page *) = session->screen->full ? ask_live : ask;
    Seats awaited = table_awaited(session->table) & seats;
    Error error;
    if (awaited) {
        question_put_open(page, session, awaited);
        if (wait(session, page) && question_play(session, awaited)) {
            screen_guard(session->screen, GUARD_SECRET);
        }
        return;
    }
    page_tell(page, &page->foot, INK_STRONG, "call.hide", NULL);
    if (wait(session, page)) {
        session_accepts(session, table_hide_call(session->table, session->now, &error), &error);
    }
}

void calls_show(Session *session) {
    Seats seats = table_at_screen(session->table);
    Page page = {.lang = session->screen->lang};
    session->guest = seats_several(seats) ? NO_SEAT : seats_first(seats);
    if (seats) {
        page = session->guest ? private_page(session, session->guest) : pack_page(session, seats);
    } else if (session->screen->full) {
        page = dark_page(session, catalog_text(page.lang, "call.wait"));
    }
    if (seats && !session_status(session)->news_call) {
        attend(session, &page, seats);
    } else {
        if (seats) {
            page_tell(&page, &page.foot, INK_STRONG, "call.only_read", NULL);
        }
        ask_live(session, &page); // it asks for no key, so that an empty call is like a real one
    }
    page_free(&page);
    session->guest = NO_SEAT;
    if (table_at_screen(session->table) != seats) {
        screen_forget_typing(session->screen);
    }
}
