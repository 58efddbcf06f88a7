#include "terminal/evening.h"

#include "machine/services.h"
#include "system/clock.h"
#include "system/interrupt.h"
#include "table/saved.h"
#include "terminal/dialog.h"
#include "terminal/ending.h"
#include "terminal/feed.h"
#include "terminal/lapses.h"
#include "terminal/lobby.h"
#include "terminal/real_cards.h"
#include "terminal/referee.h"

#include <stdlib.h>

typedef enum {
    NEXT_LEAVE,
    NEXT_SAME,
    NEXT_CHANGED,
} Next;

typedef struct {
    Evening *evening;
    Screen screen;
    Crew crew;
    TableServices services;
    Farewell *farewell;
    Error *error;
    bool failed;
    Buffer summary; // of the last game, to leave on the terminal
    Buffer commands[SEAT_SLOTS];
} Host;

static bool is_everyones(const Plan *plan) {
    return plan->has_board && plan->people == 0;
}

// Without a terminal only what is missing is asked, so that a script's lines all go to the game.
static bool prepare(Host *host, bool reviews) {
    Screen *screen = &host->screen;
    Plan *plan = &host->evening->plan;
    if (is_everyones(plan)) {
        return true;
    }
    if (!plan->has_board && !lobby_seat_players(screen, plan)) {
        return false;
    }
    if (host->evening->asks_names && screen->full && plan->people > 1) {
        lobby_take_names(screen, plan);
    }
    host->evening->asks_names = false;
    return (!reviews || !screen->full || lobby_review(screen, plan)) &&
           (!plan->judge || real_cards_ask(screen, plan));
}

static Table *give_up(Table *table) {
    table_close(table);
    return NULL;
}

static Table *deal(Host *host) {
    const Evening *evening = host->evening;
    const Plan *plan = &evening->plan;
    Table *table = plan_deal(plan, &host->services, evening->lang, host->error);
    if (table && (plan_seating(plan) == SEATING_OPEN || is_everyones(plan)) &&
        table_show_judge(table, 0, host->error) != TABLE_OK) {
        return give_up(table);
    }
    return table;
}

// The judge or the night's manner that the host now asks for.
static bool reseat(Table *table, const Evening *evening, Error *error) {
    const Plan *plan = &evening->plan;
    bool needed = plan->judge || evening->changes_nights;
    if (table_status(table)->seating == SEATING_NOTEBOOK) {
        return true; // only its judge knows the cards
    }
    return (!plan->judge || table_show_judge(table, 0, error) == TABLE_OK) &&
           (!needed || table_set_seating(table, plan_seating(plan), 0, error) == TABLE_OK);
}

// A game that an earlier release took from its room may be paused, with clocks that decline.
static bool set_going(Table *table, const Plan *plan, Error *error) {
    const TableStatus *status = table_status(table);
    bool paused = status->paused;
    bool declines = status->pace.day_declines || status->pace.night_declines;
    Pace pace = plan_pace(plan);
    return (!declines || table_set_pace(table, &pace, 0, error) == TABLE_OK) &&
           (!paused || table_pause(table, false, 0, error) == TABLE_OK);
}

static Table *resume(Host *host) {
    Evening *evening = host->evening;
    Table *table = table_resume(&host->services, evening->resume_id, 0, host->error);
    bool going = table && !table_status(table)->over;
    if (!table || (going && !reseat(table, evening, host->error))) {
        return give_up(table);
    }
    plan_follow(&evening->plan, table, host->commands);
    return !going || set_going(table, &evening->plan, host->error) ? table : give_up(table);
}

static Next ask_next(Screen *screen) {
    Page page = dialog_page(screen, "ending.again");
    page_choice(&page, NEXT_SAME, "ending.again.same", NULL);
    page_choice(&page, NEXT_CHANGED, "ending.again.changed", NULL);
    page_choice(&page, NEXT_LEAVE, "ending.again.leave", NULL);
    page_tell(&page, &page.foot, INK_STRONG, "ending.again.ask", NULL);
    int next = -1;
    bool answered = dialog_number(screen, &page, NEXT_LEAVE, NEXT_CHANGED, &next);
    page_free(&page);
    return answered ? (Next)next : NEXT_LEAVE;
}

static Next play(Host *host, Table *table, Opening opening) {
    Plan *plan = &host->evening->plan;
    Session session;
    session_open(&session, &host->screen, &host->crew, table,
                 plan->calls_nights || (!plan->mute && voice_available()));
    Outcome outcome = referee_run(&session, opening);
    *host->farewell = (Farewell){table_status(table)->id, outcome != OUTCOME_LEFT};
    buffer_truncate(&host->summary, 0);
    if (outcome != OUTCOME_LEFT) {
        ending_add_summary(&host->summary, &session);
    }
    if (outcome != OUTCOME_LEFT || !table_status(table)->people ||
        session_viewer(&session) == VIEWER_JUDGE) {
        lapses_release();
    }
    if (session.failure.key) {
        *host->error = session.failure;
        host->failed = true;
    }
    plan_follow(plan, table, host->commands);
    plan->has_deal = false;
    plan->seed++;
    session_close(&session);
    if (outcome == OUTCOME_REDEAL) {
        return NEXT_SAME;
    }
    return outcome == OUTCOME_OVER && host->screen.full && plan->people > 0
               ? ask_next(&host->screen)
               : NEXT_LEAVE;
}

static void play_all(Host *host) {
    Evening *evening = host->evening;
    Next next = NEXT_CHANGED;
    if (evening->resumes) {
        Table *table = resume(host);
        host->failed = !table;
        Opening opening = evening->is_branch ? OPENING_BRANCHED : OPENING_RESUMED;
        next = table ? play(host, table, opening) : NEXT_LEAVE;
    }
    while (next != NEXT_LEAVE && prepare(host, next == NEXT_CHANGED)) {
        Table *table = deal(host);
        host->failed = !table;
        bool known = (evening->plan.has_deal || evening->plan.notes_cards) && evening->plan.judge;
        next = table ? play(host, table, known ? OPENING_DEALT_BY_HAND : OPENING_NEW) : NEXT_LEAVE;
    }
}

// Opening a room's game here would show its secrets and change its seating behind the room's back.
static bool may_resume(const Evening *evening, Error *error) {
    SavedGame game;
    if (!saved_load(evening->store, evening->resume_id, &game, error)) {
        return false;
    }
    bool served = game.of_room;
    bool imported = game.imported;
    const char *refusal = imported    ? "play.imported"
                          : game.over ? "play.served_and_over"
                                      : "play.served";
    saved_free(&game);
    return (!served && !imported) ||
           error_set(error, 0, refusal, ARGS(NUMBER_ARG("id", evening->resume_id)));
}

bool evening_play(Evening *evening, Farewell *farewell, Error *error) {
    Host host = {.evening = evening, .farewell = farewell, .error = error};
    *farewell = (Farewell){0};
    if (evening->resumes && !may_resume(evening, error)) {
        return false;
    }
    interrupt_catch();
    screen_open(&host.screen, evening->lang,
                evening->resumes || !is_everyones(&evening->plan) || evening->plan.paced_show);
    host.services = machine_services(evening->store);
    lapses_watch(&host.services);
    if (host.screen.full) { // a script's lines must meet the same questions on every run
        crew_serve(&host.crew, &host.services);
        host.services.judge_orders_speeches = true;
    }
    if (host.screen.full && evening->remark.key) {
        screen_complain_of(&host.screen, &evening->remark);
    }
    play_all(&host);
    screen_close(&host.screen);
    crew_disband(&host.crew);
    fputs(buffer_text(&host.summary), stdout);
    fflush(stdout);
    buffer_truncate(&host.summary, 0);
    lapses_tell(&host.summary, evening->lang);
    fputs(buffer_text(&host.summary), stderr);
    buffer_free(&host.summary);
    for (int seat = 0; seat < SEAT_SLOTS; seat++) {
        buffer_free(&host.commands[seat]);
    }
    return !host.failed;
}

static void describe(Buffer *out, Lang lang, const SavedGame *game) {
    DateText date = date_text(game->date);
    catalog_format(out, lang, "menu.unfinished",
                   ARGS(NUMBER_ARG("id", game->id), NUMBER_ARG("seats", game->view.seat_count),
                        TEXT_ARG("date", date.text), KEY_ARG("time", feed_time_key(&game->view)),
                        NUMBER_ARG("value", game->view.day)));
}

bool evening_find_unfinished(Store *store, Lang lang, GameId *id, Buffer *description,
                             Error *error) {
    GameId *ids = NULL;
    size_t count = 0;
    bool readable = store_game_ids(store, true, &ids, &count, error);
    *id = 0;
    while (readable && *id == 0 && count > 0) {
        SavedGame game;
        readable = saved_load(store, ids[--count], &game, error);
        if (readable && !game.of_room) {
            *id = game.id;
            if (description) {
                describe(description, lang, &game);
            }
        }
        if (readable) {
            saved_free(&game);
        }
    }
    free(ids);
    return readable;
}
