#include "terminal/referee.h"

#include "table/scene.h"
#include "terminal/asides.h"
#include "terminal/ask.h"
#include "terminal/ballot.h"
#include "terminal/calls.h"
#include "terminal/ending.h"
#include "terminal/feed.h"
#include "terminal/interruptions.h"
#include "terminal/lots.h"
#include "terminal/notebook.h"
#include "terminal/private.h"
#include "terminal/question.h"
#include "terminal/speech.h"
#include "terminal/turns.h"

typedef enum {
    AFTERLIFE_UNDECIDED,
    AFTERLIFE_WATCH,
    AFTERLIFE_SKIP,
    AFTERLIFE_REDEAL,
} Afterlife;

static bool wait_for_reader(Session *session) {
    Page page = feed_page(session);
    page_tell(&page, &page.foot, INK_STRONG, "screen.go_on", NULL);
    bool read = ask(session, &page);
    session_time_stands(session);
    page_free(&page);
    return read;
}

// False if it was cut short, as ask is.
static bool catch_up(Session *session) {
    Account *feed = &session->feed;
    if (session->eyes_closed) {
        calls_speak(session); // nobody can read the morning's news before that
    }
    Cursor cursor = feed->cursor;
    for (const Item *next; (next = table_read(session->table, feed->view.viewer, &cursor));) {
        Item item = *next;
        if (!session_status(session)->skipped && !session_is_noted(session) &&
            feed_would_overflow(session, &item) && !wait_for_reader(session)) {
            return false;
        }
        bool cuts_short = speech_is_cut_short(session, &item);
        feed_add(session, &item);
        feed->cursor = cursor;
        if (cuts_short && !speech_tell_cut_short(session, &item.event)) {
            return false;
        }
    }
    calls_speak(session);
    if (session->announcer.failed) {
        session->announcer.failed = false;
        session->announcer.on = false;
        feed_note(session, "play.voice_failed", NULL);
        if (session_status(session)->seating == SEATING_CALLED) {
            feed_note(session, "play.go_round_instead", NULL);
        }
    }
    return !session->screen->closed && feed->epoch == session_status(session)->epoch;
}

// After an undo, or when the screen has passed to the last person left.
static void start_afresh(Session *session) {
    bool undone = session->feed.epoch != session_status(session)->epoch;
    announcer_hush(&session->announcer);
    if (undone && session->eyes_closed) {
        announcer_say(&session->announcer, catalog_text(session->screen->lang, "call.undone"));
        announcer_finish(&session->announcer);
    }
    session->eyes_closed = false;
    session->hurries = false;
    if (undone ? session_is_shared(session) : session_status(session)->people != 0) {
        private_cover_all(session, undone ? "play.undone" : "play.changed_hands");
    }
    feed_restart(session, true);
    session_time_stands(session);
}

static void answer_openly(Session *session, Seats seats) {
    Page page = feed_page(session);
    Verb verb = session_decision(session, seats_first(seats))->options[0].verb;
    question_put_open(&page, session, seats);
    if (ask_live(session, &page) && (verb != VERB_WITHDRAW || !interruptions_take(session))) {
        question_play(session, seats);
    }
    page_free(&page);
}

static void show_what_is_due(Session *session) {
    Scene scene = scene_now(session->table);
    switch (scene.kind) {
    case SCENE_TURN:
        turns_take(session);
        break;
    case SCENE_CALL:
        calls_show(session);
        break;
    case SCENE_FREE:
        speech_discuss_freely(session);
        break;
    case SCENE_PAUSE:
        speech_pause(session);
        break;
    case SCENE_SPEECH:
        speech_hold_floor(session, seats_first(scene.seats));
        break;
    case SCENE_HANDS:
        ballot_take(session, scene.seats);
        break;
    case SCENE_QUESTION:
        answer_openly(session, scene.seats);
        break;
    case SCENE_CARDS:
        notebook_ask_cards(session);
        break;
    case SCENE_LOT:
        lots_ask(session);
        break;
    case SCENE_GO_ON:
        notebook_go_on(session);
        break;
    default:
        speech_listen(session);
    }
}

static Afterlife ask_afterlife(Session *session) {
    Page page = feed_page(session);
    bool alone = !seats_several(session_status(session)->people);
    page_tell(&page, &page.foot, INK_STRONG, alone ? "play.you_are_out" : "play.all_are_out", NULL);
    page_tell(&page, &page.foot, INK_PLAIN, "play.afterlife", NULL);
    int choice = AFTERLIFE_WATCH;
    bool answered = ask_number(session, &page, AFTERLIFE_REDEAL, &choice);
    page_free(&page);
    session_time_stands(session);
    if (!answered) {
        return AFTERLIFE_UNDECIDED;
    }
    Error error;
    if (choice != AFTERLIFE_WATCH &&
        !session_accepts(session, table_skip(session->table, session->now, &error), &error)) {
        return AFTERLIFE_UNDECIDED;
    }
    return choice == 0 ? AFTERLIFE_SKIP : (Afterlife)choice;
}

// The table deals cards in turns only where it keeps secrets itself.
static void show_cards(Session *session) {
    int viewer = session_viewer(session);
    bool going = true;
    FOR_EACH_SEAT (seat, viewer == VIEWER_PUBLIC ? 0 : session_status(session)->people) {
        going = going && (viewer != VIEWER_JUDGE || private_enter(session, seat, "cover.card")) &&
                private_show_card(session, seat, true);
        private_leave(session);
    }
    if (going && viewer == VIEWER_JUDGE && session_status(session)->people) {
        private_cover_all(session, "play.back_to_judge");
    }
}

Outcome referee_run(Session *session, Opening opening) {
    Screen *screen = session->screen;
    session->run_aside = asides_run;
    bool has_past = opening == OPENING_RESUMED || opening == OPENING_BRANCHED;
    if (has_past) {
        private_cover_all(session, opening == OPENING_RESUMED ? "play.resumed" : "play.branched");
    }
    feed_restart(session, has_past);
    if (opening == OPENING_NEW) {
        show_cards(session);
    }
    session_time_stands(session);
    Afterlife afterlife = AFTERLIFE_UNDECIDED;
    while (!screen->closed) {
        const Account *feed = &session->feed;
        if (feed->epoch != session_status(session)->epoch ||
            feed->view.viewer != session_viewer(session)) {
            afterlife = AFTERLIFE_UNDECIDED;
            start_afresh(session);
        } else if (!catch_up(session)) {
            continue;
        } else if (session_status(session)->over) {
            break;
        } else if (afterlife == AFTERLIFE_UNDECIDED && session_status(session)->left_to_bots) {
            afterlife = ask_afterlife(session);
        } else {
            show_what_is_due(session);
        }
    }
    if (!session_status(session)->over) {
        return OUTCOME_LEFT;
    }
    if (screen->closed) {
        feed_restart(session, true);
    } else if (afterlife == AFTERLIFE_REDEAL) {
        return OUTCOME_REDEAL;
    } else {
        ending_show(session);
    }
    return OUTCOME_OVER;
}
