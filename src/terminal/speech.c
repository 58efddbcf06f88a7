#include "terminal/speech.h"

#include "record/words.h"
#include "terminal/ask.h"
#include "terminal/feed.h"
#include "terminal/interruptions.h"
#include "text/fold.h"

// In the order of the catalogue's speech.menu.
static const struct {
    TalkKind kind;
    Side side;
    const char *question;
} MENU_TALK[] = {
    {TALK_CLAIM, SIDE_UNKNOWN, "speech.claim"},     {TALK_REPORT, SIDE_WOLF, "speech.report_wolf"},
    {TALK_REPORT, SIDE_GOOD, "speech.report_good"}, {TALK_SUSPECT, SIDE_UNKNOWN, "speech.suspect"},
    {TALK_TRUST, SIDE_UNKNOWN, "speech.trust"},     {TALK_URGE, SIDE_UNKNOWN, "speech.urge"},
};

static TalkKinds offered(const Session *session, int seat) {
    return table_prompt(session->table, seat)->talk;
}

static bool ask_role(Session *session, Page *page, int *claimed) {
    Screen *screen = session->screen;
    RoleSet roles = setup_roles(&session->feed.view.setup);
    int count = 0;
    Buffer line = {0};
    FOR_EACH_ROLE_IN (role, roles) {
        buffer_printf(&line, "%d %s   ", ++count, narrate_role_name(page->lang, role));
    }
    page_line(&page->foot, INK_PLAIN, buffer_text(&line));
    buffer_free(&line);
    while (ask(session, page) && screen->words.length > 0 && !screen_heard(screen, "word.none")) {
        long long number = 0;
        Role role = ROLE_NONE;
        Error error;
        if (fold_number(screen->words.data, 1, count, &number)) {
            *claimed = bits_nth(roles.bits, (int)number - 1);
            return true;
        }
        if (role_parse(screen->words.data, &role, &error)) {
            *claimed = (int)role;
            return true;
        }
        screen_complain(screen, "typed.a_choice", NULL);
    }
    return false;
}

static void talk_from_menu(Session *session, int seat, size_t row) {
    Page page = feed_page(session);
    page_tell(&page, &page.foot, INK_STRONG, MENU_TALK[row].question, NULL);
    int value = (int)MENU_TALK[row].side;
    int target = NO_SEAT;
    TalkKind kind = MENU_TALK[row].kind;
    if (kind != TALK_CLAIM) {
        page_tell(&page, &page.foot, INK_FAINT, "aside.seat_or_back", NULL);
    }
    if (kind == TALK_CLAIM ? ask_role(session, &page, &value) : ask_seat(session, &page, &target)) {
        session->feed.talker = NO_SEAT;
        Talk talk = {(uint8_t)seat, (uint8_t)kind, (uint8_t)target, .value = (uint8_t)value};
        session_play(session, &(Act){.is_talk = true, .talk = talk});
    }
    page_free(&page);
}

static void talk_in_words(Session *session, int seat) {
    Meanings said;
    Error error;
    TableResult result =
        table_say(session->table, seat, buffer_text(&session->screen->answer), NULL, &said,
                  table_prompt(session->table, seat)->id, session->now, &error);
    if (session_accepts(session, result, &error) && said.count == 0) {
        screen_complain(session->screen, "speech.not_understood", NULL);
    }
}

// Takes the screen's last answer as a choice from the menu, or else as the seat's own words.
static void talk(Session *session, int seat) {
    long long number = 0;
    const char *words = buffer_text(&session->screen->words);
    if (fold_number(words, 1, sizeof MENU_TALK / sizeof MENU_TALK[0], &number)) {
        talk_from_menu(session, seat, (size_t)number - 1);
    } else if (typed_looks_like_number(words)) {
        screen_complain(session->screen, "typed.a_choice", NULL);
    } else {
        talk_in_words(session, seat);
    }
}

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

void speech_hold_floor(Session *session, int seat) {
    Page page = feed_page(session);
    bool heard_by_bots = offered(session, seat) != 0;
    add_floor(&page, session, seat, heard_by_bots ? "floor_with_bots" : "floor");
    if (heard_by_bots) {
        page_tell(&page, &page.foot, INK_PLAIN, "speech.menu", NULL);
    }
    interruptions_hint(&page, session);
    if (ask_live(session, &page) && !interruptions_take(session)) {
        if (may_be_slip(session, seat)) {
            session->warned = session_status(session)->moment;
            screen_complain(session->screen, "speech.said_nothing", NULL);
        } else if (is_finished(session->screen)) {
            announcer_hush(&session->announcer);
            session_play(session, &(Act){.move = move_of(seat, VERB_DONE, YES)});
        } else if (heard_by_bots) {
            talk(session, seat);
        } else {
            screen_complain(session->screen, "speech.enter_to_end", NULL);
        }
    }
    page_free(&page);
}

static void speak_up(Session *session, int seat) {
    Page page = feed_page(session);
    add_floor(&page, session, seat, "to_bots");
    page_tell(&page, &page.foot, INK_PLAIN, "speech.menu", NULL);
    if (ask(session, &page) && !is_finished(session->screen)) {
        talk(session, seat);
    }
    page_free(&page);
}

static bool takes_talk(const Session *session) {
    TalkKinds kinds = 0;
    FOR_EACH_SEAT (seat, session_status(session)->people) {
        kinds |= offered(session, seat);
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
    } else if (offered(session, seat)) {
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

void speech_listen(Session *session) {
    int speaker = session->feed.view.speaker;
    // A printed line cannot be added to, so a speech is held back until it is whole.
    bool holds_back =
        !session->screen->full && speaker != NO_SEAT && speaker == session->feed.talker;
    Page page = holds_back ? (Page){.lang = session->screen->lang} : feed_page(session);
    if (speaker != NO_SEAT) {
        add_floor(&page, session, speaker, "listen");
    } else {
        page_tell(&page, &page.foot, INK_STRONG, "speech.wait", NULL);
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
