#include "terminal/ask.h"

#include "system/clock.h"
#include "system/interrupt.h"
#include "terminal/dialog.h"

enum {
    SECOND = 1000,
    POLL_MS = 50, // for a voice or an agent to finish
    STRAY_ENTER_MS = 600,
};

// Whether the line just read answers the page. `*is_void` is set if nothing can answer it now.
static bool is_answer(Session *session, bool *is_void) {
    Aside aside = session->run_aside ? session->run_aside(session) : ASIDE_NONE;
    *is_void = aside == ASIDE_MOVED_ON || session->screen->closed;
    return aside == ASIDE_NONE;
}

bool ask(Session *session, Page *page) {
    for (bool is_void = false; !is_void && !session->screen->closed;) {
        int timeout = announcer_is_busy(&session->announcer) ? POLL_MS : CONSOLE_NO_TIMEOUT;
        if (screen_read(session->screen, page, timeout) && is_answer(session, &is_void)) {
            return true;
        }
    }
    return false;
}

static bool needs_person(const Session *session) {
    return table_awaited(session->table) || session_status(session)->free_discussion ||
           session_status(session)->open_pause;
}

// A clock that times people is never skipped.
static bool may_skip_to(const Session *session, Millis tick) {
    const TableStatus *status = session_status(session);
    bool is_unwatched_night = session->feed.view.night && status->seating == SEATING_OPEN;
    bool wants_to = session->hurries || !session->screen->full || is_unwatched_night;
    bool is_clock = status->clock_length > 0 && tick >= status->clock_ends;
    return wants_to && tick != NEVER && !(is_clock && needs_person(session));
}

// If the store fails, the user may make room and try again.
static void tick(Session *session, Page *page) {
    Error error;
    if (!session->screen->full) {
        Page news = {.body = page->body};
        page->body = (Buffer){0};
        screen_show(session->screen, &news);
        page_free(&news);
    }
    if (session_accepts(session, table_tick(session->table, session->now, &error), &error)) {
        return;
    }
    buffer_truncate(&page->foot, 0);
    page_tell(page, &page->foot, INK_STRONG, "play.try_again", NULL);
    if (!session->screen->full || !screen_ask(session->screen, page)) {
        session->screen->closed = true;
        session->failure = error;
    }
}

// Returns the time until the clock's face next changes.
static Millis show_clock(const Session *session, Page *page) {
    const TableStatus *status = session_status(session);
    buffer_truncate(&page->corner, 0);
    if (status->clock_length == 0 || session->feed.view.night) {
        return NEVER;
    }
    Millis left = status->clock_ends - session->now;
    bool is_up = left <= 0;
    int seconds = (int)(is_up ? -left / SECOND : (left + SECOND - 1) / SECOND);
    char face[32];
    snprintf(face, sizeof face, "%d:%02d", seconds / 60, seconds % 60);
    catalog_format(&page->corner, page->lang, is_up ? "play.time_is_up" : "play.time_left",
                   ARGS(TEXT_ARG("time", face)));
    return is_up ? SECOND - -left % SECOND : (left - 1) % SECOND + 1;
}

static int time_to_wait(Session *session, Page *page, bool speaking) {
    Millis next = table_next_tick(session->table);
    Millis wait = show_clock(session, page);
    if (speaking) {
        wait = POLL_MS;
    } else if (next != NEVER && next - session->now < wait) {
        wait = next - session->now;
    }
    if (crew_is_busy(session->crew) && wait > POLL_MS) {
        wait = POLL_MS;
    }
    return wait == NEVER || !session->screen->full ? CONSOLE_NO_TIMEOUT : (int)wait;
}

// An Enter meant to hurry the bots on must not end the speech that has just come round.
static bool is_stray_enter(const Session *session) {
    return session->screen->words.length == 0 && needs_person(session) &&
           session_is_shared(session) && clock_now_ms() - session->woke_at < STRAY_ENTER_MS;
}

bool ask_live(Session *session, Page *page) {
    Screen *screen = session->screen;
    for (bool is_void = false; !is_void && !screen->closed;) {
        session_time_passes(session);
        screen->closed = interrupt_requested();
        Millis next = table_next_tick(session->table);
        bool speaking = announcer_is_busy(&session->announcer);
        bool is_due =
            (next <= session->now && !speaking) || crew_collect(session->crew, session->now);
        if (is_due || may_skip_to(session, next)) {
            session->woke_at =
                is_due && screen->full && !needs_person(session) ? clock_now_ms() : 0;
            session->now = !is_due && next > session->now ? next : session->now;
            tick(session, page);
            return false;
        }
        session->hurries &= crew_is_busy(session->crew) && !needs_person(session);
        if (screen_read(screen, page, time_to_wait(session, page, speaking)) &&
            !is_stray_enter(session) && is_answer(session, &is_void)) {
            session_time_passes(session);
            return true;
        }
    }
    return false;
}

bool ask_or_go_back(Session *session, Page *page) {
    return ask(session, page) && session->screen->words.length > 0 &&
           !screen_heard(session->screen, "word.none");
}

bool ask_seat(Session *session, Page *page, int *seat) {
    Screen *screen = session->screen;
    Error error;
    while (ask(session, page) && screen->words.length > 0) {
        if (typed_seat(screen->words.data, &session->roll, seat, &error)) {
            return *seat != NO_SEAT;
        }
        screen_complain_of(screen, &error);
    }
    return false;
}

bool ask_yes(Session *session, Page *page, bool usual) {
    page_tell(page, &page->foot, INK_FAINT, usual ? "screen.yes_or_no" : "screen.no_or_yes", NULL);
    while (ask(session, page)) {
        if (dialog_read_yes(session->screen, &usual)) {
            return usual;
        }
    }
    return false;
}

bool ask_number(Session *session, Page *page, int most, int *number) {
    while (ask(session, page)) {
        if (dialog_read_number(session->screen, 0, most, number)) {
            return true;
        }
    }
    return false;
}
