#include "terminal/notebook.h"

#include "record/words.h"
#include "terminal/ask.h"
#include "terminal/dialog.h"
#include "terminal/feed.h"

// The seats of a typed list, which must be of at most `most`. False, with a complaint, if not.
static bool read_seats(Session *session, const char *words, int most, int *seats, int *count) {
    Seats typed = 0;
    Error error;
    if (!typed_seats(words, &session->roll, &typed, &error)) {
        return screen_complain_of(session->screen, &error);
    }
    if (seats_count(typed) > most) {
        return screen_complain(session->screen, "notebook.too_many",
                               ARGS(NUMBER_ARG("most", most)));
    }
    *count = 0;
    FOR_EACH_SEAT (seat, typed) {
        seats[(*count)++] = seat;
    }
    return true;
}

static bool read_roles(Session *session, int roles[static MAX_SEATS], int *count) {
    Setup typed = {0};
    Error error;
    if (!deck_parse(buffer_text(&session->screen->words), &typed, &error)) {
        return screen_complain_of(session->screen, &error);
    }
    *count = 0;
    FOR_EACH_ROLE (role) {
        for (int copy = 0; copy < typed.deck[role] && *count < MAX_SEATS; copy++) {
            roles[(*count)++] = (int)role;
        }
    }
    return true;
}

void notebook_ask_cards(Session *session) {
    Screen *screen = session->screen;
    CardQuestion asked = session_status(session)->cards_wanted;
    Page page = feed_page(session);
    const Arg *args =
        ARGS(TEXT_ARG("role", narrate_role_name(page.lang, asked.role)),
             NUMBER_ARG("count", asked.count), NUMBER_ARG("seat", seats_first(asked.seats)));
    const char *unknown = asked.seats ? "notebook.look_at" : "notebook.spares";
    page_tell(&page, &page.foot, INK_STRONG, asked.role ? "notebook.who" : unknown, args);
    int choices[MAX_SEATS];
    int count = 0;
    Error error;
    if (ask(session, &page) &&
        (screen->words.length > 0 || screen_complain(screen, "notebook.count", args)) &&
        (asked.role ? read_seats(session, buffer_text(&screen->words), MAX_SEATS, choices, &count)
                    : read_roles(session, choices, &count)) &&
        (count == asked.count || screen_complain(screen, "notebook.count", args))) {
        session_accepts(session,
                        table_name_cards(session->table, choices, count,
                                         session_status(session)->moment, session->now, &error),
                        &error);
    }
    page_free(&page);
}

// The end cannot be undone, so neither a second Enter nor a seat typed again may bring it.
static bool agrees_to_end(Screen *screen) {
    const char *words = buffer_text(&screen->words);
    return (screen_heard(screen, "word.yes") && !typed_looks_like_number(words)) ||
           screen_complain(screen, "notebook.not_ended", NULL);
}

void notebook_go_on(Session *session) {
    const TableStatus *status = session_status(session);
    Page page = feed_page(session);
    Key ending = key_of("event", "game_over", RESULT_KEYS[status->ends_with]);
    page_tell(&page, &page.foot, INK_STRONG, status->ends_with ? "notebook.ends" : "screen.go_on",
              ARGS(KEY_ARG("result", ending.text)));
    Error error;
    if (ask(session, &page) && (!status->ends_with || agrees_to_end(session->screen))) {
        session_accepts(session, table_go_on(session->table, status->moment, session->now, &error),
                        &error);
    }
    page_free(&page);
}

bool notebook_takes_result(Session *session) {
    const char *words = buffer_text(&session->screen->words);
    size_t length = session_is_noted(session) ? typed_starts_with(words, "word.result") : 0;
    int seats[MAX_NAMED] = {0};
    int count = 0;
    if (length > 0 && read_seats(session, words + length, MAX_NAMED, seats, &count)) {
        Error error;
        PromptId moment = session_status(session)->moment;
        session_accepts(session,
                        table_note_result(session->table, seats, moment, session->now, &error),
                        &error);
    }
    return length > 0;
}

Aside notebook_swap_cards(Session *session) {
    if (!session_is_noted(session)) {
        return ASIDE_NONE;
    }
    Screen *screen = session->screen;
    Page page = dialog_page(screen, "pick.cards");
    page_tell(&page, &page.foot, INK_STRONG, "notebook.swap", NULL);
    page_tell(&page, &page.foot, INK_FAINT, "screen.back", NULL);
    int seats[2] = {0};
    int count = 0;
    Error error;
    bool swapped = false;
    while (!swapped && ask_or_go_back(session, &page)) {
        swapped =
            read_seats(session, screen->words.data, 2, seats, &count) &&
            (count == 2 || screen_complain(screen, "typed.two_seats", NULL)) &&
            session_accepts(session,
                            table_swap_cards(session->table, seats[0], seats[1],
                                             session_status(session)->moment, session->now, &error),
                            &error);
    }
    page_free(&page);
    return swapped ? ASIDE_MOVED_ON : ASIDE_DONE;
}
