#include "terminal/talk.h"

#include "base/memory.h"
#include "narration/talk.h"
#include "record/words.h"
#include "terminal/ask.h"
#include "terminal/feed.h"
#include "terminal/layout.h"
#include "terminal/private.h"
#include "text/fold.h"

#include <string.h>

// Each has speech.label.KEY and the question speech.KEY. Scripts know the numbers: add at the end.
static const struct {
    const char *key;
    TalkKind kind;
    Side side;
} MENU[] = {
    {"claim", TALK_CLAIM, SIDE_UNKNOWN},     {"report_wolf", TALK_REPORT, SIDE_WOLF},
    {"report_good", TALK_REPORT, SIDE_GOOD}, {"suspect", TALK_SUSPECT, SIDE_UNKNOWN},
    {"trust", TALK_TRUST, SIDE_UNKNOWN},     {"urge", TALK_URGE, SIDE_UNKNOWN},
    {"side", TALK_SIDE, SIDE_UNKNOWN},       {"saved", TALK_SAVED, SIDE_UNKNOWN},
    {"plan", TALK_PLAN, SIDE_UNKNOWN},       {"endorse", TALK_ENDORSE, SIDE_UNKNOWN},
    {"bluff", TALK_BLUFF, SIDE_UNKNOWN},     {"charge", TALK_CHARGE, SIDE_UNKNOWN},
    {"hide", TALK_HIDE, SIDE_UNKNOWN},       {"ask", TALK_ASK, SIDE_UNKNOWN},
};

// A bit for each row.
static uint64_t rows_of(TalkKinds kinds) {
    uint64_t rows = 0;
    for (size_t row = 0; row < COUNT_OF(MENU); row++) {
        rows |= (uint64_t)(kinds >> MENU[row].kind & 1U) << row;
    }
    return rows;
}

static uint64_t offered_rows(const Session *session, int seat) {
    return rows_of(talk_offered(session, seat));
}

static void put_rows(Page *page, uint64_t rows) {
    Buffer line = {0};
    for (int i = 0; i < bits_count(rows); i++) {
        Key label = key_of("speech.label", MENU[bits_nth(rows, i)].key, NULL);
        buffer_printf(&line, "%d %s\n", i + 1, catalog_text(page->lang, label.text));
    }
    layout_cells(&page->foot, buffer_text(&line), console_size(stdout).columns);
    buffer_free(&line);
}

void talk_put_menu(Page *page, const Session *session, int seat) {
    put_rows(page, offered_rows(session, seat));
}

static Page question_page(Session *session, const char *question) {
    Page page = session->guest ? private_page(session, session->guest) : feed_page(session);
    if (question) {
        page_tell(&page, &page.foot, INK_STRONG, question, NULL);
    }
    return page;
}

static bool ask_role(Session *session, const char *question, uint8_t *claimed) {
    Screen *screen = session->screen;
    Page page = question_page(session, question);
    RoleSet roles = setup_roles(&session->feed.view.setup);
    int count = 0;
    Buffer line = {0};
    FOR_EACH_ROLE_IN (role, roles) {
        buffer_printf(&line, "%d %s   ", ++count, narrate_role_name(page.lang, role));
    }
    page_line(&page.foot, INK_PLAIN, buffer_text(&line));
    buffer_free(&line);
    Role role = ROLE_NONE;
    while (!role && ask_or_go_back(session, &page)) {
        long long number = 0;
        Error error;
        if (fold_number(screen->words.data, 1, count, &number)) {
            role = (Role)bits_nth(roles.bits, (int)number - 1);
        } else if (!role_parse(screen->words.data, &role, &error)) {
            screen_complain(screen, "typed.a_choice", NULL);
        }
    }
    page_free(&page);
    *claimed = (uint8_t)role;
    return role != ROLE_NONE;
}

static bool ask_target(Session *session, const char *question, uint8_t *target) {
    Page page = question_page(session, question);
    page_tell(&page, &page.foot, INK_FAINT, "aside.seat_or_back", NULL);
    int seat = NO_SEAT;
    bool picked = ask_seat(session, &page, &seat);
    page_free(&page);
    *target = (uint8_t)seat;
    return picked;
}

// Takes the screen's last answer as a number from the menu, and asks for the rest.
static bool compose(Session *session, int seat, uint64_t rows, Talk *talk) {
    long long number = 0;
    if (!fold_number(buffer_text(&session->screen->words), 1, bits_count(rows), &number)) {
        return screen_complain(session->screen, "typed.a_choice", NULL);
    }
    int row = bits_nth(rows, (int)number - 1);
    Key question = key_of("speech", MENU[row].key, NULL);
    TalkKind kind = MENU[row].kind;
    *talk = (Talk){(uint8_t)seat, (uint8_t)kind, .value = (uint8_t)MENU[row].side};
    return (!talk_takes_target(kind) || ask_target(session, question.text, &talk->target)) &&
           (!talk_takes_role(kind) ||
            ask_role(session, talk->target ? "speech.bluff_role" : question.text, &talk->value));
}

// Asks from the page's menu until a line of talk is whole. False if the user goes back instead.
static bool pick(Session *session, Page *page, int seat, uint64_t rows, Talk *talk) {
    while (ask_or_go_back(session, page)) {
        if (compose(session, seat, rows, talk)) {
            return true;
        }
    }
    return false;
}

static void add_meaning(Session *session, int seat, Meanings *meanings) {
    Page page = question_page(session, "speech.add");
    talk_put_menu(&page, session, seat);
    if (meanings->count < MAX_MEANINGS) {
        meanings->count += pick(session, &page, seat, offered_rows(session, seat),
                                &meanings->each[meanings->count]);
    }
    page_free(&page);
}

static Page preview_page(Session *session, const char *text, const Meanings *meanings) {
    Page page = question_page(session, NULL);
    Buffer line = {0};
    for (size_t i = 0; i < meanings->count; i++) {
        buffer_printf(&line, "%s[%zu] ", i ? "  " : "", i + 1);
        narrate_words(&line, &session->feed.narrator, &meanings->each[i]);
    }
    page_tell(&page, &page.body, INK_FAINT, "speech.draft", ARGS(TEXT_ARG("text", text)));
    page_tell(&page, &page.foot, meanings->count ? INK_GOOD : INK_NOTICE,
              meanings->count ? "speech.heard" : "speech.heard_nothing",
              ARGS(TEXT_ARG("text", buffer_text(&line))));
    page_tell(&page, &page.foot, INK_STRONG,
              meanings->count ? "speech.confirm" : "speech.confirm_nothing", NULL);
    buffer_free(&line);
    return page;
}

// Lets the speaker change the meanings or the words. False if the speech is taken back.
static bool confirm(Session *session, int seat, Buffer *text, Meanings *meanings) {
    Screen *screen = session->screen;
    for (;;) {
        Page page = preview_page(session, buffer_text(text), meanings);
        bool answered = ask(session, &page);
        page_free(&page);
        const char *words = buffer_text(&screen->words);
        long long number = 0;
        if (!answered || !*words || screen_agrees(screen)) {
            return answered;
        }
        if (screen_heard(screen, "word.none")) {
            return false;
        }
        if (strcmp(words, "+") == 0) {
            add_meaning(session, seat, meanings);
        } else if (fold_number(words, 1, (long long)meanings->count, &number)) {
            meanings->count--;
            memmove(&meanings->each[number - 1], &meanings->each[number],
                    (meanings->count - (number - 1)) * sizeof(Talk));
        } else if (typed_looks_like_number(words)) {
            screen_complain(screen, "typed.a_choice", NULL);
        } else {
            buffer_truncate(text, 0);
            buffer_add(text, buffer_text(&screen->answer));
            *meanings = table_understand(session->table, seat, buffer_text(text));
        }
    }
}

// A script's next line is its next answer, so only a person at a terminal is asked to confirm.
static void say_in_words(Session *session, int seat) {
    Screen *screen = session->screen;
    Buffer text = {0};
    buffer_add(&text, buffer_text(&screen->answer));
    Meanings meanings = table_understand(session->table, seat, buffer_text(&text));
    if (!screen->full || confirm(session, seat, &text, &meanings)) {
        Meanings said;
        Error error;
        TableResult result =
            table_say(session->table, seat, buffer_text(&text), &meanings, &said,
                      table_prompt(session->table, seat)->id, session->now, &error);
        if (session_accepts(session, result, &error) && said.count == 0 && !screen->full) {
            screen_complain(screen, "speech.heard_nothing", NULL);
        }
    }
    buffer_free(&text);
}

void talk_take(Session *session, int seat) {
    Act act = {.is_talk = true};
    if (!typed_looks_like_number(buffer_text(&session->screen->words))) {
        say_in_words(session, seat);
    } else if (compose(session, seat, offered_rows(session, seat), &act.talk)) {
        session_play(session, &act);
    }
}

Aside talk_note(Session *session) {
    uint64_t rows = rows_of(1U << TALK_CLAIM | 1U << TALK_REPORT | 1U << TALK_SIDE);
    if (!session_status(session)->judge_view) {
        return ASIDE_NONE;
    }
    int typed = NO_SEAT;
    session_heard_with_seat(session, "word.note", &typed);
    uint8_t seat = (uint8_t)typed;
    if (seat == NO_SEAT && !ask_target(session, "notebook.note.who", &seat)) {
        return ASIDE_DONE;
    }
    Page page = question_page(session, "notebook.note.what");
    put_rows(&page, rows);
    page_tell(&page, &page.foot, INK_FAINT, "screen.back", NULL);
    Talk talk = {0};
    Error error;
    bool noted = false;
    while (!noted && pick(session, &page, seat, rows, &talk)) {
        noted = session_accepts(
            session, table_note_talk(session->table, talk, session->now, &error), &error);
    }
    page_free(&page);
    return noted ? ASIDE_MOVED_ON : ASIDE_DONE;
}
