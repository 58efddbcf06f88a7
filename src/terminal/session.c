#include "terminal/session.h"

#include "system/clock.h"
#include "terminal/dialog.h"

void session_open(Session *session, Screen *screen, Crew *crew, Table *table, bool voice) {
    *session = (Session){
        .screen = screen,
        .crew = crew,
        .table = table,
        .announcer = {.lang = screen->lang, .on = voice && screen->full},
        .roll = {setup_seat_count(&table_board(table)->setup), table_names(table)},
        .wall = clock_now_ms(),
    };
}

void session_close(Session *session) {
    announcer_hush(&session->announcer);
    buffer_free(&session->feed.text);
    table_close(session->table);
}

int session_viewer(const Session *session) {
    const TableStatus *status = session_status(session);
    bool is_retold = status->over && !status->people;
    if (is_retold || status_shows_judge(status)) {
        return VIEWER_JUDGE;
    }
    return status->lone ? seats_first(status->people) : VIEWER_PUBLIC;
}

bool session_is_shared(const Session *session) {
    return session_viewer(session) == VIEWER_PUBLIC && session_status(session)->people;
}

Arg session_seat_arg(const Session *session, int seat, Buffer *storage) {
    buffer_truncate(storage, 0);
    narrate_seat(storage, &session->feed.narrator, seat);
    return TEXT_ARG("seat", buffer_text(storage));
}

bool session_heard_with_seat(const Session *session, const char *key, int *seat) {
    const char *words = buffer_text(&session->screen->words);
    Error error;
    size_t length = typed_starts_with(words, key);
    *seat = NO_SEAT;
    if (length > 0) {
        words += length;
        return !typed_skip_gap(&words) || typed_seat(words, &session->roll, seat, &error);
    }
    return *words && typed_take_seat(&words, &session->roll, seat, &error) &&
           typed_skip_gap(&words) && typed_is(words, key);
}

void session_time_passes(Session *session) {
    Millis before = session->wall;
    session_time_stands(session);
    session->now += session->wall - before;
}

void session_time_stands(Session *session) {
    session->wall = clock_now_ms();
}

bool session_accepts(Session *session, TableResult result, const Error *error) {
    return result == TABLE_OK || screen_complain_of(session->screen, error);
}

// A notebook holds its ending, and others must not learn beforehand what would end the game.
bool session_confirms(Session *session, const Move *moves, size_t count) {
    Screen *screen = session->screen;
    bool may_ask = screen->full && !session_is_noted(session) && !session->lent;
    Result result = may_ask ? table_foresee(session->table, moves, count) : RESULT_NONE;
    if (result == RESULT_NONE) {
        return true;
    }
    Page page = dialog_page(screen, "play.title");
    Key ending = key_of("event", "game_over", RESULT_KEYS[result]);
    page_tell(&page, &page.foot, INK_STRONG, "play.would_end",
              ARGS(KEY_ARG("result", ending.text)));
    bool sure = dialog_yes(screen, &page);
    page_free(&page);
    return sure || screen_complain(screen, "play.not_entered", NULL);
}

bool session_play(Session *session, const Act *act) {
    if (!act->is_talk && !session_confirms(session, &act->move, 1)) {
        return false;
    }
    Error error;
    PromptId prompt = table_prompt(session->table, act_seat(act))->id;
    return session_accepts(session, table_play(session->table, act, prompt, session->now, &error),
                           &error);
}

bool session_play_all(Session *session, const Move *moves, size_t count) {
    if (count == 1) {
        return session_play(session, &(Act){.move = moves[0]});
    }
    Error error;
    size_t culprit = 0;
    return session_confirms(session, moves, count) &&
           session_accepts(
               session,
               table_play_all(session->table, moves, count, &culprit, session->now, &error),
               &error);
}
