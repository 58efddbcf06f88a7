// A table's life: opening, saving, going back after a failed save, and closing.
#include "base/memory.h"
#include "table/deal.h"
#include "table/past.h"
#include "table/state.h"

#include <stdlib.h>

enum {
    RETRY_MS = 1000 // after a failed save, before the table tries again by itself
};

// Those that have lost their seats, or all of them.
static void dismiss_thinkers(Table *table, bool all) {
    const Course *course = table->course;
    for (int seat = 1; seat <= MAX_SEATS; seat++) {
        Thinker *thinker = table->thinkers[seat];
        if (thinker && (all || !thinker_is_seated(thinker, course))) {
            thinker_dismiss(thinker, course_is_over(course) ? course : NULL);
            table->thinkers[seat] = NULL;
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
    for (int seat = 1; seat <= MAX_SEATS; seat++) {
        if (table->thinkers[seat]) {
            table->thinkers[seat]->told = 0;
            table->thinkers[seat]->prompt = 0;
        }
    }
}

// Another process may have exported the secrets. The table hears of it with the next thing saved.
static void announce_reveals(Table *table) {
    GameRow row = {0};
    Error error;
    if (store_get_game(table->services.store, table->id, &row, &error)) {
        while (table->course->reveals < row.reveals) {
            table_add_notice(table, NOTICE_REVEALED, NO_SEAT);
        }
    }
}

static void write_changes(Table *table) {
    if (table->services.store && table->saved < table->journal.count) {
        announce_reveals(table);
        journal_save(&table->journal, table->saved, table->services.store, table->id);
        if (course_is_over(table->course)) {
            store_mark_finished(table->services.store, table->id);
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
    dismiss_thinkers(table, course_is_over(table->course));
}

static bool commit_alone(Table *table, Error *error) {
    write_changes(table);
    return !table->services.store || store_commit_games(table->services.store, error);
}

TableResult table_finish(Table *table, Millis now, Error *error) {
    course_advance(table->course, &table->journal);
    dismiss_thinkers(table, false);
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

Table *table_take_answer(Thinker *thinker, Millis now) {
    Table *table = thinker_return(thinker);
    if (table) {
        table_drive(table, now);
    }
    return table;
}

Seats table_away(const Table *table) {
    Seats away = 0;
    FOR_EACH_SEAT (seat, table->course->settings.seated & ~table->course->settings.people) {
        away |= table->thinkers[seat] && table->thinkers[seat]->is_away ? seat_bit(seat) : 0;
    }
    return away;
}

bool table_is_thinking(const Table *table) {
    return table_away(table) & ~table->course->settings.agents;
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
    GameId id = store_add_game(table->services.store, table->services.date());
    if (!id) {
        return store_commit_games(table->services.store, error);
    }
    if (!store_lock_game(table->services.store, id, error)) {
        store_abandon_games(table->services.store);
        return false;
    }
    table->id = id;
    return true;
}

Table *table_new(const TableServices *services, const TableConfig *config, Millis now,
                 Error *error) {
    Table *table = memory_new(1, sizeof *table);
    table->services = *services;
    if (deal_journal(&table->journal, config, services->draw, error)) {
        table_rebuild(table);
        if (config->past.log) {
            past_replay(&config->past, &table->journal, table->course);
        }
        table->timers = timers_start(table->course, now);
        table_drive(table, now);
        if ((!services->store || add_to_store(table, error)) && commit_alone(table, error)) {
            settle(table, true);
            return table;
        }
    }
    table_close(table);
    return NULL;
}

Table *table_resume(const TableServices *services, GameId id, Millis now, Error *error) {
    Store *store = services->store;
    GameRow row;
    if (!store_get_game(store, id, &row, error) || !store_lock_game(store, id, error)) {
        return NULL;
    }
    Table *table = memory_new(1, sizeof *table);
    table->services = *services;
    table->id = id;
    table->course = course_load(&table->journal, store, id, &row, error);
    if (!table->course) {
        table_close(table);
        return NULL;
    }
    table->saved = table->journal.count;
    table->timers = timers_start(table->course, now);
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
        store_unlock_game(table->services.store, table->id);
    }
    if (table->course) {
        dismiss_thinkers(table, true);
    }
    if (table->published.course != table->course) {
        course_free(table->published.course);
    }
    course_free(table->course);
    journal_free(&table->journal);
    free(table->published.news);
    free(table);
}
