#include "terminal/session.h"

#include "system/clock.h"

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
    if (is_retold || status->seating == SEATING_NOTEBOOK ||
        (status->judge_view && status->seating == SEATING_OPEN)) {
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

bool session_play(Session *session, const Act *act) {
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
    return session_accepts(
        session, table_play_all(session->table, moves, count, &culprit, session->now, &error),
        &error);
}
