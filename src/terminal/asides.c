#include "terminal/asides.h"

#include "base/memory.h"
#include "terminal/ask.h"
#include "terminal/dialog.h"
#include "terminal/feed.h"
#include "terminal/notebook.h"
#include "terminal/private.h"
#include "terminal/rulings.h"
#include "terminal/takeback.h"
#include "terminal/talk.h"

static Aside show_help(Session *session) {
    dialog_help(session->screen, &table_board(session->table)->setup);
    return ASIDE_DONE;
}

static Aside show_log(Session *session) {
    Screen *screen = session->screen;
    if (session->lent && session_viewer(session) == VIEWER_JUDGE) {
        screen_complain(screen, "aside.log.judges", NULL);
    } else {
        dialog_read(screen, catalog_text(screen->lang, "aside.log"),
                    buffer_text(&session->feed.text));
    }
    return ASIDE_DONE;
}

static bool pick_person(Session *session, const char *title, const char *question, int *seat) {
    Page page = dialog_page(session->screen, title);
    page_tell(&page, &page.foot, INK_STRONG, question, NULL);
    page_tell(&page, &page.foot, INK_FAINT, "aside.seat_or_back", NULL);
    bool picked = false;
    while ((picked = ask_seat(session, &page, seat)) &&
           !seats_has(session_status(session)->people, *seat)) {
        screen_complain(session->screen, "aside.is_a_bot", ARGS(NUMBER_ARG("seat", *seat)));
    }
    page_free(&page);
    return picked;
}

// At the shared screen a look at a card is put on record, and is refused while eyes are closed.
static Aside show_card(Session *session) {
    int viewer = session_viewer(session);
    int seat = viewer == VIEWER_JUDGE || viewer == VIEWER_PUBLIC ? session->guest : viewer;
    if (seat != NO_SEAT) {
        private_recall(session, seat, false);
    } else if (session->eyes_closed || !session_status(session)->people ||
               session_is_noted(session)) {
        screen_complain(session->screen, "aside.no_card_now", NULL);
    } else if (pick_person(session, "aside.me", "aside.me.who", &seat) &&
               private_cover(session, seat, "cover.card") == COVER_LIFTED) {
        private_recall(session, seat, true);
        private_leave(session);
        Buffer label = {0};
        feed_note(session, "aside.me.done", ARGS(session_seat_arg(session, seat, &label)));
        buffer_free(&label);
        if (viewer == VIEWER_JUDGE) {
            private_cover_all(session, "play.back_to_judge");
        }
        return ASIDE_MOVED_ON;
    }
    return ASIDE_DONE;
}

static Aside hand_over(Session *session) {
    if (session_is_noted(session)) {
        screen_complain(session->screen, "notebook.no_bots", NULL);
        return ASIDE_DONE;
    }
    int seat = NO_SEAT;
    if (!pick_person(session, "aside.leave", "aside.leave.who", &seat)) {
        return ASIDE_DONE;
    }
    Page page = dialog_page(session->screen, "aside.leave");
    Buffer label = {0};
    page_tell(&page, &page.foot, INK_STRONG, "aside.leave.sure",
              ARGS(session_seat_arg(session, seat, &label)));
    bool sure = ask_yes(session, &page, false);
    buffer_free(&label);
    page_free(&page);
    Error error;
    Player bot = {.kind = PLAYER_BOT};
    return sure && session_accepts(session,
                                   table_hand_over(session->table, seat, bot, session->now, &error),
                                   &error)
               ? ASIDE_MOVED_ON
               : ASIDE_DONE;
}

static Aside switch_voice(Session *session) {
    Announcer *announcer = &session->announcer;
    if (session_status(session)->seating == SEATING_CALLED) {
        screen_complain(session->screen, "aside.voice.needed", NULL);
    } else if (!session->screen->full || !voice_available()) {
        screen_complain(session->screen, "play.no_voice", NULL);
    } else {
        announcer_hush(announcer);
        announcer->on = !announcer->on;
        screen_complain(session->screen, announcer->on ? "aside.voice.on" : "aside.voice.off",
                        NULL);
    }
    return ASIDE_DONE;
}

static const struct {
    const char *words;
    Aside (*run)(Session *session);
    bool takes_seat; // which may be typed with the word
} ASIDES[] = {
    {"word.help", show_help, false},
    {"word.log", show_log, false},
    {"word.me", show_card, false},
    {"word.undo", takeback_ask, false},
    {"word.leave", hand_over, false},
    {"word.voice", switch_voice, false},
    {"word.swap", notebook_swap_cards, false},
    {"word.note", talk_note, true},
    {"word.foul", rulings_remove, false},
    {"word.declare", rulings_declare, false},
};

Aside asides_run(Session *session) {
    for (size_t i = 0; i < COUNT_OF(ASIDES); i++) {
        int seat = NO_SEAT;
        if (ASIDES[i].takes_seat ? session_heard_with_seat(session, ASIDES[i].words, &seat)
                                 : screen_heard(session->screen, ASIDES[i].words)) {
            session->run_aside = NULL;
            Aside aside = ASIDES[i].run(session);
            session->run_aside = asides_run;
            return aside;
        }
    }
    return ASIDE_NONE;
}
