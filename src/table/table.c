// A table's life: opening, saving, going back after a failed save, and closing.
#include "agents/agent.h"
#include "base/memory.h"
#include "system/clock.h"
#include "table/deal.h"
#include "table/state.h"

#include <stdlib.h>

enum {
    RETRY_MS = 1000 // after a failed save, before the table tries again by itself
};

static Bot *make_program(const Settings *settings, const Player *player) {
    if (player->kind != PLAYER_AGENT) {
        return player->kind == PLAYER_BOT ? bot_new(player->program) : NULL;
    }
    return agent_new(&(AgentOptions){
        .command = player->program,
        .lang = settings->agent_lang,
        .seconds = settings->agent_seconds ? settings->agent_seconds : AGENT_USUAL_SECONDS,
    });
}

void table_seat_programs(Table *table) {
    Course *course = table->course;
    for (int seat = 1; seat <= course->deal.seat_count; seat++) {
        const Player *player = &course->settings.players[seat];
        bool replaced = player->program != table->bot_programs[seat];
        if (replaced) {
            bot_free(table->bots[seat]);
            table->bots[seat] = make_program(&course->settings, player);
            table->bot_programs[seat] = player->program;
        }
        if (replaced || course->match.bots[seat] != table->bots[seat]) {
            match_seat(&course->match, seat, table->bots[seat], &course->log);
        }
    }
}

void table_rebuild(Table *table) {
    if (table->course != table->published.course) {
        course_free(table->course);
    }
    size_t fault = 0;
    table->course = course_replay(&table->journal, &fault);
    if (!table->course) {
        abort(); // every entry has been read once already
    }
    table_seat_programs(table);
}

// Another process may have exported the secrets. The table hears of it with the next thing saved.
static void announce_reveals(Table *table) {
    GameRow row = {0};
    Error error;
    if (store_get_game(table->store, table->id, &row, &error)) {
        while (table->course->reveals < row.reveals) {
            table_add_notice(table, NOTICE_REVEALED, NO_SEAT);
        }
    }
}

static void write_changes(Table *table) {
    if (table->store && table->saved < table->journal.count) {
        announce_reveals(table);
        journal_save(&table->journal, table->saved, table->store, table->id);
        if (course_is_over(table->course)) {
            store_mark_finished(table->store, table->id);
        }
    }
}

static void take_back(Table *table) {
    if (table->saved < table->journal.count) {
        journal_truncate(&table->journal, table->saved);
        table_rebuild(table);
    }
    table->timers = table->published.timers;
    table->next_tick = table->now + RETRY_MS;
}

static void settle(Table *table, bool committed) {
    if (!table->changed) {
        return;
    }
    if (!committed) {
        take_back(table);
    }
    table->saved = table->journal.count;
    table->changed = false;
    table_publish(table);
}

static bool commit_alone(Table *table, Error *error) {
    write_changes(table);
    return !table->store || store_commit_games(table->store, error);
}

TableResult table_finish(Table *table, Millis now, Error *error) {
    course_advance(table->course, &table->journal);
    table_drive(table, now);
    if (table->defers_saves) {
        return TABLE_OK;
    }
    bool committed = commit_alone(table, error);
    settle(table, committed);
    return committed ? TABLE_OK : TABLE_UNSAVED;
}

TableResult table_tick(Table *table, Millis now, Error *error) {
    return table_finish(table, now, error);
}

void table_defer_saves(Table *table) {
    table->defers_saves = true;
}

bool table_is_ending(const Table *table) {
    return course_is_over(table->course) && !table_status(table)->over;
}

bool table_commit(Store *store, Table *const *tables, size_t count, Error *error) {
    for (size_t i = 0; i < count; i++) {
        write_changes(tables[i]);
    }
    bool committed = !store || store_commit(store, error);
    for (size_t i = 0; i < count; i++) {
        settle(tables[i], committed);
    }
    return committed;
}

// The row is committed along with the first entries, so there is never a game without a deal.
static bool add_to_store(Table *table, Error *error) {
    GameId id = store_add_game(table->store, clock_wall_seconds());
    if (!id) {
        return store_commit_games(table->store, error);
    }
    if (!store_lock_game(table->store, id, error)) {
        store_abandon_games(table->store);
        return false;
    }
    table->id = id;
    return true;
}

Table *table_new(Store *store, const TableConfig *config, Millis now, Error *error) {
    Table *table = memory_new(1, sizeof *table);
    table->store = store;
    if (deal_journal(&table->journal, config, error)) {
        table_rebuild(table);
        table->timers = timers_start(table->course, now);
        table_drive(table, now);
        if ((!store || add_to_store(table, error)) && commit_alone(table, error)) {
            settle(table, true);
            return table;
        }
    }
    table_close(table);
    return NULL;
}

Table *table_resume(Store *store, GameId id, Millis now, Error *error) {
    GameRow row;
    if (!store_get_game(store, id, &row, error) || !store_lock_game(store, id, error)) {
        return NULL;
    }
    Table *table = memory_new(1, sizeof *table);
    table->store = store;
    table->id = id;
    table->course = course_load(&table->journal, store, id, &row, error);
    if (!table->course) {
        table_close(table);
        return NULL;
    }
    table->saved = table->journal.count;
    table->timers = timers_start(table->course, now);
    table_seat_programs(table);
    table_publish(table);

    // If this cannot be saved, the game still opens where it was, and the next tick tries again.
    Error unsaved;
    announce_reveals(table);
    table_finish(table, now, &unsaved);
    return table;
}

void table_close(Table *table) {
    if (!table) {
        return;
    }
    if (table->id) {
        store_unlock_game(table->store, table->id);
    }
    for (int seat = 1; seat <= MAX_SEATS; seat++) {
        bot_free(table->bots[seat]);
    }
    if (table->published.course != table->course) {
        course_free(table->published.course);
    }
    course_free(table->course);
    journal_free(&table->journal);
    free(table->published.news);
    free(table);
}
