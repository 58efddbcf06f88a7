#include "terminal/calls.h"

#include "narration/events.h"
#include "narration/prompts.h"
#include "system/clock.h"
#include "system/entropy.h"
#include "terminal/ask.h"
#include "terminal/feed.h"
#include "terminal/private.h"
#include "terminal/question.h"
#include "terminal/roster.h"

enum {
    CLOSING_EYES_MS = 1500,
    SECOND = 1000,
};

static Page dark_page(const Session *session, const char *words) {
    Page page = {.lang = session->screen->lang, .tall = true};
    feed_add_time(&page.title, session);
    page_line(&page.body, INK_STRONG, words);
    return page;
}

// The table's time stands while the judge speaks, and for `pause` after.
static void call_out(Session *session, const char *words, Millis pause) {
    Page page = dark_page(session, words);
    buffer_truncate(&page.title, session->screen->full ? page.title.length : 0);
    screen_show(session->screen, &page);
    page_free(&page);
    announcer_say(&session->announcer, words);
    announcer_finish(&session->announcer);
    if (session->announcer.failed || !session->announcer.on) {
        screen_ring(session->screen);
    }
    clock_sleep_ms(session->screen->full ? pause : 0);
    console_discard_input(); // a second Enter must not hide the next role's screen
    session_time_stands(session);
}

static void close_call(Session *session) {
    Buffer words = {0};
    Step open = session->calls.open;
    if (narrate_closing(&words, session->screen->lang, open)) {
        call_out(session, words.data, CLOSING_EYES_MS);
    }
    session->calls.open = STEP_NIGHTFALL;
    buffer_free(&words);
}

void calls_end_night(Session *session) {
    close_call(session);
    session->calls.night = 0;
}

// The living person who holds or once held the card, or NO_SEAT.
static int holder_of(const Session *session, Role role) {
    FOR_EACH_SEAT (seat, session_status(session)->people & session->feed.view.alive) {
        Cursor cursor = {0};
        for (const Item *item; (item = table_read(session->table, seat, &cursor));) {
            const Event *event = &item->event;
            bool is_card = event->kind == EVENT_CARD || event->kind == EVENT_NEW_ROLE;
            if (item->secret && is_card && event->value == role) {
                return seat;
            }
        }
    }
    return NO_SEAT;
}

// It lasts a time drawn beforehand and asks for no key, so that an empty call is like a real one.
static void call_for_news(Session *session, Role role, const char *words) {
    Screen *screen = session->screen;
    call_out(session, words, 0);
    int seat = holder_of(session, role);
    if (seat != NO_SEAT) {
        Page page = private_page(session, seat);
        screen_show(screen, &page);
        page_free(&page);
    }
    uint32_t least = (uint32_t)session_status(session)->pace.seconds[CLOCK_CALL] * SECOND;
    clock_sleep_ms(screen->full ? least + entropy_below(least + 1) : 0);
    Buffer closing = {0};
    narrate_sentence(&closing, &session->feed.narrator, "aloud.closing",
                     ARGS(TEXT_ARG("role", narrate_role_name(screen->lang, role))));
    call_out(session, closing.data, CLOSING_EYES_MS);
    buffer_free(&closing);
}

static bool close_all_eyes(Session *session) {
    Page page = feed_page(session);
    page_tell(&page, &page.foot, INK_NOTICE, "call.ready", NULL);
    page_tell(&page, &page.foot, INK_FAINT, "call.how", NULL);
    bool ready = ask(session, &page);
    page_free(&page);
    if (ready) {
        announcer_hush(&session->announcer);
        call_out(session, catalog_text(page.lang, "aloud.night"), 2 * CLOSING_EYES_MS);
    }
    return ready;
}

static void begin_night(Session *session) {
    if (!close_all_eyes(session)) {
        return;
    }
    session->hurry = HURRY_NOT;
    session->calls = (Calls){.night = session->feed.view.day};
    for (Role role = ROLE_NONE + 1; role < ROLE_COUNT && session->calls.night > 1; role++) {
        Key key = key_of("call", "news", ROLES[role].key);
        const char *words = catalog_find(session->screen->lang, key.text);
        if (words && session->feed.view.setup.deck[role] > 0) {
            call_for_news(session, role, words);
        }
    }
}

static void go_round(Session *session, const char *words) {
    call_out(session, words, 0);
    session->calls.night = 0;
    FOR_EACH_SEAT (seat, session_status(session)->people & session->feed.view.alive) {
        bool shown = private_enter(session, seat, "cover.news") && private_show_news(session, seat);
        private_leave(session);
        if (!shown) {
            return;
        }
    }
    if (close_all_eyes(session)) {
        // Nobody is left to wait for, so the call's own time is skipped.
        Error error;
        session->calls.night = session->feed.view.day;
        Millis end = table_next_tick(session->table);
        session->now = end != NEVER && end > session->now ? end : session->now;
        session_accepts(session, table_tick(session->table, session->now, &error), &error);
    }
}

static void add_opening(Buffer *words, const Session *session) {
    Event call = {.kind = EVENT_STEP, .value = (uint8_t)session->feed.view.step};
    narrate_aloud(words, &session->feed.narrator, &call);
}

static void open_call(Session *session) {
    Step step = session->feed.view.step;
    close_call(session);
    const char *round =
        catalog_find(session->screen->lang, key_of("call", "round", step_key(step)).text);
    if (round) {
        go_round(session, round);
        return;
    }
    Buffer words = {0};
    add_opening(&words, session);
    call_out(session, buffer_text(&words), 0);
    session->calls.open = step;
    buffer_free(&words);
}

// Where the seat's items of the present call start.
static Cursor call_start(const Session *session, int seat) {
    Cursor start = {0};
    Cursor cursor = {0};
    for (const Item *item; (item = table_read(session->table, seat, &cursor));) {
        start = item->notice == NOTICE_NONE && item->event.kind == EVENT_STEP ? cursor : start;
    }
    return start;
}

// Those who have heard something in this call that they have not been shown.
static Seats with_news(const Session *session) {
    Seats seats = 0;
    FOR_EACH_SEAT (seat, session_status(session)->people) {
        Cursor cursor = call_start(session, seat);
        for (const Item *item; (item = table_read(session->table, seat, &cursor));) {
            bool is_new = item->secret && cursor.number > session->calls.told[seat];
            seats |= is_new ? seat_bit(seat) : 0;
        }
    }
    return seats;
}

static bool all_heard(const Session *session, Seats seats, Event event) {
    FOR_EACH_SEAT (seat, seats) {
        Cursor cursor = call_start(session, seat);
        const Item *item = NULL;
        do {
            item = table_read(session->table, seat, &cursor);
        } while (item && (item->event.kind != event.kind || item->event.seat != event.seat));
        if (!item) {
            return false;
        }
    }
    return true;
}

// For those who wake together: only what they all know, since each has secrets from the others.
static Page group_page(const Session *session, Seats seats) {
    Page page = {.lang = session->screen->lang, .tall = true};
    feed_add_time(&page.title, session);
    buffer_printf(&page.title, " · %s", prompt_step(page.lang, session->feed.view.step));
    int first = seats_first(seats);
    View view = session->feed.view;
    FOR_EACH_SEAT (seat, table_view(session->table, first).pack) {
        view.side[seat] = SIDE_WOLF;
    }
    roster_add(&page, session, &view);
    Narrator narrator = {page.lang, VIEWER_PUBLIC, .names = session->names, .brief = true};
    Buffer text = {0};
    Cursor cursor = call_start(session, first);
    for (const Item *item; (item = table_read(session->table, first, &cursor));) {
        Event event = item->event;
        buffer_truncate(&text, 0);
        bool is_own_pick = event.kind == EVENT_MOVE && seats_has(seats, event.seat);
        if (item->secret && !is_own_pick && all_heard(session, seats, event) &&
            narrate_event(&text, &narrator, &event)) {
            page_line(&page.body, INK_STRONG, text.data);
        }
    }
    buffer_free(&text);
    return page;
}

static Page page_for(const Session *session, Seats seats) {
    return seats_several(seats) ? group_page(session, seats)
                                : private_page(session, seats_first(seats));
}

static void attend(Session *session, Seats seats) {
    session->guest = seats_several(seats) ? NO_SEAT : seats_first(seats);
    bool going = true;
    while (going && (table_awaited(session->table) & seats)) {
        Page page = page_for(session, seats);
        going = question_settle(session, &page, table_awaited(session->table) & seats);
        page_free(&page);
    }
    Page page = page_for(session, seats);
    page_tell(&page, &page.foot, INK_STRONG, "call.hide", NULL);
    if (going && ask(session, &page)) {
        FOR_EACH_SEAT (seat, seats) {
            session->calls.told[seat] = table_seek(session->table, seat, SIZE_MAX).number;
        }
    }
    page_free(&page);
    session->guest = NO_SEAT;
    screen_forget_typing(session->screen);
}

void calls_go_on(Session *session) {
    if (session->calls.night != session->feed.view.day) {
        begin_night(session);
        return;
    }
    if (session->calls.open != session->feed.view.step) {
        open_call(session);
        return;
    }
    Seats seats = table_awaited(session->table) | with_news(session);
    if (seats) {
        attend(session, seats);
        return;
    }
    Page page = {.lang = session->screen->lang, .tall = true};
    if (session->screen->full) {
        page = dark_page(session, catalog_text(page.lang, "call.wait"));
    }
    ask_live(session, &page);
    page_free(&page);
}
