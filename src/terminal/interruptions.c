#include "terminal/interruptions.h"

#include "narration/prompts.h"
#include "terminal/ask.h"
#include "terminal/feed.h"
#include "terminal/private.h"
#include "terminal/question.h"

static bool is_lone(const Session *session) {
    int viewer = session_viewer(session);
    return viewer != VIEWER_PUBLIC && viewer != VIEWER_JUDGE;
}

// What the seat may do out of turn, withdrawing aside.
static int secret_options(const Session *session, int seat, Option options[static MAX_OPTIONS]) {
    const Decision *decision = session_decision(session, seat);
    int count = 0;
    for (int i = decision->awaited; i < decision->option_count; i++) {
        if (decision->options[i].verb != VERB_WITHDRAW) {
            options[count++] = decision->options[i];
        }
    }
    return count;
}

static void add_hint(Buffer *line, Lang lang, const char *key, const Arg *args) {
    buffer_add(line, line->length > 0 ? " · " : "");
    catalog_format(line, lang, key, args);
}

// The catalogue has hint.role.ROLE for a role with an interruption of its own.
static void add_deck_hints(Buffer *line, Lang lang, const Setup *setup) {
    if (setup->rules.explode) {
        add_hint(line, lang, "hint.explode", NULL);
    }
    FOR_EACH_ROLE (role) {
        Key key = key_of("hint", "role", ROLES[role].key);
        if (setup->deck[role] > 0 && catalog_find(lang, key.text)) {
            add_hint(line, lang, key.text, NULL);
        }
    }
}

void interruptions_hint(Page *page, const Session *session) {
    const View *view = &session->feed.view;
    Seats people = session_status(session)->people & view->alive;
    Buffer line = {0};
    Option options[MAX_OPTIONS];
    if (view->step == STEP_CAMPAIGN && (people & view->candidates)) {
        add_hint(&line, page->lang, is_lone(session) ? "hint.withdraw.alone" : "hint.withdraw",
                 NULL);
    }
    if (is_lone(session) && secret_options(session, view->viewer, options) > 0) {
        Key key = key_or_general(page->lang, "hint", "alone", VERBS[options[0].verb].key);
        add_hint(&line, page->lang, key.text, NULL);
    } else if (!is_lone(session) && people && !view->night && view->step != STEP_LAST_WORDS) {
        add_deck_hints(&line, page->lang, &view->setup);
    }
    add_hint(&line, page->lang, session_status(session)->people ? "hint.help" : "hint.watch", NULL);
    page_line(&page->foot, INK_FAINT, line.data);
    buffer_free(&line);
}

static bool find_actor(Session *session, const char *question, int *seat) {
    if (is_lone(session)) {
        *seat = session_viewer(session);
    } else if (*seat == NO_SEAT) {
        Page page = feed_page(session);
        page_tell(&page, &page.foot, INK_STRONG, question, NULL);
        page_tell(&page, &page.foot, INK_FAINT, "aside.seat_or_back", NULL);
        bool named = ask_seat(session, &page, seat);
        page_free(&page);
        if (!named) {
            return false;
        }
    }
    return seats_has(session_status(session)->people, *seat) ||
           screen_complain(session->screen, "aside.is_a_bot", ARGS(NUMBER_ARG("seat", *seat)));
}

static Page page_for(Session *session, int seat) {
    return session_is_shared(session) ? private_page(session, seat) : feed_page(session);
}

static void aim(Session *session, int seat, Option option) {
    Page page = page_for(session, seat);
    question_put(&page, session, seat, option);
    page_tell(&page, &page.foot, INK_FAINT, "act.back", NULL);
    for (bool done = false; !done && ask(session, &page);) {
        Act act = {0};
        session_time_passes(session);
        done = question_read(session, seat, option, &act.move) &&
               (act.move.choice == DECLINE || session_play(session, &act));
    }
    page_free(&page);
}

static void choose(Session *session, int seat) {
    Option options[MAX_OPTIONS];
    int count = secret_options(session, seat, options);
    Key key = key_of("act", count > 0 ? "choose" : "nothing",
                     session_viewer(session) == VIEWER_JUDGE ? "judge" : NULL);
    const Arg *args = ARGS(NUMBER_ARG("seat", seat));
    if (count == 0 && !session_is_shared(session)) {
        screen_complain(session->screen, key.text, args);
        return;
    }
    Page page = page_for(session, seat);
    page_tell(&page, &page.foot, INK_STRONG, key.text, args);
    for (int i = 0; i < count; i++) {
        page_tell(&page, &page.foot, INK_PLAIN, "act.option",
                  ARGS(NUMBER_ARG("number", i + 1),
                       TEXT_ARG("action", prompt_action(page.lang, options[i].verb))));
    }
    page_tell(&page, &page.foot, INK_FAINT, "act.back", NULL);
    int choice = 0;
    if (count > 0) {
        ask_number(session, &page, count, &choice);
    } else {
        ask(session, &page);
    }
    page_free(&page);
    if (choice > 0 && VERBS[options[choice - 1].verb].shape == SHAPE_NOTHING) {
        session_time_passes(session);
        session_play(session, &(Act){.move = move_of(seat, options[choice - 1].verb, YES)});
    } else if (choice > 0) {
        aim(session, seat, options[choice - 1]);
    }
}

static void withdraw(Session *session, int seat) {
    if (!seats_has(session->feed.view.candidates, seat)) {
        screen_complain(session->screen, "act.not_running", ARGS(NUMBER_ARG("seat", seat)));
    } else if (session->feed.view.step != STEP_CAMPAIGN &&
               !seats_has(table_awaited(session->table), seat)) {
        screen_complain(session->screen, "act.too_late", NULL);
    } else {
        session_play(session, &(Act){.move = move_of(seat, VERB_WITHDRAW, YES)});
    }
}

bool interruptions_take(Session *session) {
    int seat = NO_SEAT;
    if (session_heard_with_seat(session, "word.withdraw", &seat)) {
        if (find_actor(session, "act.who_withdraws", &seat)) {
            withdraw(session, seat);
        }
        return true;
    }
    if (!session_heard_with_seat(session, "word.act", &seat)) {
        return false;
    }
    announcer_hush(&session->announcer);
    if (find_actor(session, "act.who", &seat) &&
        (!session_is_shared(session) ||
         private_cover(session, seat, "cover.act") == COVER_LIFTED)) {
        choose(session, seat);
        private_leave(session);
    }
    return true;
}
