#include "terminal/speech.h"

#include "terminal/ask.h"
#include "terminal/feed.h"
#include "terminal/interruptions.h"
#include "terminal/talk.h"

static bool is_finished(const Screen *screen) {
    return screen->words.length == 0 || screen_heard(screen, "word.done");
}

static void add_floor(Page *page, const Session *session, int seat, const char *general) {
    Buffer label = {0};
    Key key = key_or_general(page->lang, "speech", general,
                             seat == session_viewer(session) ? "you" : NULL);
    Buffer line = {0};
    narrate_sentence(&line, &session->feed.narrator, key.text,
                     ARGS(session_seat_arg(session, seat, &label)));
    page_line(&page->foot, INK_STRONG, line.data);
    buffer_free(&line);
    buffer_free(&label);
}

// A lone player who hurries the bots on with Enter should not lose a speech to one too many.
static bool may_be_slip(const Session *session, int seat) {
    return session->screen->full && session->screen->words.length == 0 &&
           seat == session_viewer(session) && session->feed.last_talker != seat &&
           session->warned != session_status(session)->moment;
}

static bool takes_skip(Session *session) {
    if (session_viewer(session) != VIEWER_JUDGE || !screen_heard(session->screen, "word.skip")) {
        return false;
    }
    Error error;
    PromptId moment = session_status(session)->moment;
    session_accepts(session, table_skip_speeches(session->table, moment, session->now, &error),
                    &error);
    return true;
}

void speech_hold_floor(Session *session, int seat) {
    Page page = feed_page(session);
    bool heard_by_bots = talk_offered(session, seat) != 0;
    add_floor(&page, session, seat, heard_by_bots ? "floor_with_bots" : "floor");
    if (heard_by_bots) {
        talk_put_menu(&page, session, seat);
    }
    if (session_viewer(session) == VIEWER_JUDGE) {
        page_tell(&page, &page.foot, INK_PLAIN,
                  session_is_noted(session) ? "notebook.skip" : "speech.skip", NULL);
    }
    interruptions_hint(&page, session);
    if (ask_live(session, &page) && !interruptions_take(session) && !takes_skip(session)) {
        if (may_be_slip(session, seat)) {
            session->warned = session_status(session)->moment;
            screen_complain(session->screen, "speech.said_nothing", NULL);
        } else if (is_finished(session->screen)) {
            announcer_hush(&session->announcer);
            session_play(session, &(Act){.move = move_of(seat, VERB_DONE, YES)});
            if (session_is_shared(session)) { // or a double Enter would end the next one's speech
                screen_guard(session->screen, GUARD_SECRET);
            }
        } else if (heard_by_bots) {
            talk_take(session, seat);
        } else {
            screen_complain(session->screen, "speech.enter_to_end", NULL);
        }
    }
    page_free(&page);
}

bool speech_is_cut_short(const Session *session, const Item *item) {
    const Event *event = &item->event;
    Seats people = session_status(session)->people;
    int speaker = session->feed.view.speaker;
    return item->notice == NOTICE_NONE &&
           (event->kind == EVENT_EXPLODED || event->kind == EVENT_DUEL) && speaker != NO_SEAT &&
           seats_has(people, speaker) && !seats_has(people, event->seat);
}

// The speaker was about to press Enter and then vote, so neither of those goes on from here.
bool speech_tell_cut_short(Session *session, const Event *cause) {
    Screen *screen = session->screen;
    bool ends_day =
        (cause->kind == EVENT_EXPLODED || cause->value) && !session_status(session)->over;
    Page page = feed_page(session);
    add_floor(&page, session, session->feed.view.speaker, ends_day ? "cut_short" : "interrupted");
    bool read = !screen->full; // a script's next line is its next answer
    if (read) {
        screen_show(screen, &page);
    } else {
        page_tell(&page, &page.foot, INK_PLAIN, "speech.cut_short_go_on", NULL);
        screen_forget_typing(screen);
        screen_guard(screen, GUARD_NONE);
    }
    while (!read && ask(session, &page)) {
        read = screen_agrees(screen);
    }
    screen_guard(screen, GUARD_SECRET);
    session_time_stands(session);
    page_free(&page);
    return read;
}

static void speak_up(Session *session, int seat) {
    Page page = feed_page(session);
    add_floor(&page, session, seat, "to_bots");
    talk_put_menu(&page, session, seat);
    if (ask(session, &page) && !is_finished(session->screen)) {
        talk_take(session, seat);
    }
    page_free(&page);
}

static bool takes_talk(const Session *session) {
    TalkKinds kinds = 0;
    FOR_EACH_SEAT (seat, session_status(session)->people) {
        kinds |= talk_offered(session, seat);
    }
    return kinds != 0;
}

static void take_free_answer(Session *session) {
    Screen *screen = session->screen;
    const TableStatus *status = session_status(session);
    Error error;
    int seat = NO_SEAT;
    if (screen_heard(screen, "word.vote_now")) {
        announcer_hush(&session->announcer);
        session_accepts(
            session, table_move_on(session->table, status->moment, session->now, &error), &error);
    } else if (!takes_talk(session) ||
               !typed_seat(buffer_text(&screen->words), &session->roll, &seat, &error)) {
        screen_complain(screen, "speech.type_vote", NULL);
    } else if (talk_offered(session, seat)) {
        speak_up(session, seat);
    } else {
        screen_complain(screen, "speech.cannot_talk", ARGS(NUMBER_ARG("seat", seat)));
    }
}

void speech_discuss_freely(Session *session) {
    Page page = feed_page(session);
    page_tell(&page, &page.foot, INK_STRONG, "speech.free", NULL);
    if (takes_talk(session)) {
        page_tell(&page, &page.foot, INK_PLAIN, "speech.free_with_bots", NULL);
    }
    interruptions_hint(&page, session);
    if (ask_live(session, &page) && !interruptions_take(session)) {
        take_free_answer(session);
    }
    page_free(&page);
}

void speech_pause(Session *session) {
    Page page = feed_page(session);
    page_tell(&page, &page.foot, INK_STRONG, "speech.pause", NULL);
    if (ask_live(session, &page) && !interruptions_take(session) && is_finished(session->screen)) {
        Error error;
        PromptId moment = session_status(session)->moment;
        session_accepts(session, table_move_on(session->table, moment, session->now, &error),
                        &error);
    }
    page_free(&page);
}

// Enter cannot hurry an agent. Whether one is really thinking may be a secret, so that is not used.
static bool may_wait_for_agent(const Session *session, int speaker) {
    FOR_EACH_SEAT (seat, speaker ? seat_bit(speaker) : seats_up_to(session->roll.count)) {
        if (table_player(session->table, seat)->kind == PLAYER_AGENT) {
            return true;
        }
    }
    return false;
}

void speech_listen(Session *session) {
    int speaker = session->feed.view.speaker;
    // A printed line cannot be added to, so a speech is held back until it is whole.
    bool holds_back =
        !session->screen->full && speaker != NO_SEAT && speaker == session->feed.talker;
    Page page = holds_back ? (Page){.lang = session->screen->lang} : feed_page(session);
    bool is_slow = may_wait_for_agent(session, speaker);
    if (session_status(session)->is_ruling) {
        page_tell(&page, &page.foot, INK_STRONG, "ruling.waits", NULL);
    } else if (speaker != NO_SEAT) {
        add_floor(&page, session, speaker, is_slow ? "listen_to_agent" : "listen");
    } else {
        page_tell(&page, &page.foot, INK_STRONG, is_slow ? "speech.wait_for_agent" : "speech.wait",
                  NULL);
    }
    interruptions_hint(&page, session);
    if (ask_live(session, &page) && !interruptions_take(session)) {
        if (is_finished(session->screen)) {
            announcer_hush(&session->announcer);
            session->hurries = true;
        } else {
            screen_complain(session->screen, "speech.not_your_turn", NULL);
        }
    }
    page_free(&page);
}
