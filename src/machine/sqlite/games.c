#include "store/games.h"

#include "base/memory.h"
#include "machine/sqlite/database.h"

#include <stdlib.h>

static sqlite3_stmt *statement_for(Store *store, Sql sql, int64_t first_parameter) {
    sqlite3_bind_int64(store->statements[sql], 1, first_parameter);
    return store->statements[sql];
}

GameId store_add_game(Store *store, int64_t started) {
    database_write(store, statement_for(store, SQL_ADD_GAME, started));
    return store->failure.key ? 0 : sqlite3_last_insert_rowid(store->connection);
}

void store_add_line(Store *store, GameId game, size_t number, const char *kind, const char *text) {
    sqlite3_stmt *write = statement_for(store, SQL_ADD_LINE, game);
    sqlite3_bind_int64(write, 2, (int64_t)number);
    sqlite3_bind_text(write, 3, kind, -1, SQLITE_STATIC);
    sqlite3_bind_text(write, 4, text, -1, SQLITE_STATIC);
    database_write(store, write);
}

void store_mark_finished(Store *store, GameId game) {
    database_write(store, statement_for(store, SQL_FINISH_GAME, game));
}

void store_mark_revealed(Store *store, GameId game) {
    database_write(store, statement_for(store, SQL_REVEAL_GAME, game));
}

void store_delete_game(Store *store, GameId game) {
    database_write(store, statement_for(store, SQL_DELETE_GAME, game));
    database_write(store, statement_for(store, SQL_DELETE_LINES, game));
}

bool store_commit_games(Store *store, Error *error) {
    return database_commit(store, error);
}

void store_abandon_games(Store *store) {
    sqlite3_exec(store->connection, "ROLLBACK", NULL, NULL, NULL);
    store->failure = (Error){0};
}

static bool end_game_query(const Store *store, sqlite3_stmt *query, int status, GameId game,
                           Error *error) {
    return database_end_query(store, query, status, error) ||
           (status == SQLITE_CORRUPT &&
            error_set(error, 0, "store.game_damaged",
                      ARGS(NUMBER_ARG("game", game), TEXT_ARG("path", store->path))));
}

bool store_get_game(Store *store, GameId game, GameRow *row, Error *error) {
    sqlite3_stmt *query = statement_for(store, SQL_GET_GAME, game);
    int status = sqlite3_step(query);
    if (status == SQLITE_ROW) {
        *row = (GameRow){sqlite3_column_int64(query, 0), sqlite3_column_int(query, 1),
                         sqlite3_column_int64(query, 2)};
    }
    return end_game_query(store, query, status, game, error) &&
           (status == SQLITE_ROW ||
            error_set(error, 0, "store.no_game", ARGS(NUMBER_ARG("game", game))));
}

bool store_each_line(Store *store, GameId game, LineVisitor visit, void *context, Error *error) {
    sqlite3_stmt *query = statement_for(store, SQL_GET_LINES, game);
    bool visited = true;
    int status = SQLITE_DONE;
    while (visited && (status = sqlite3_step(query)) == SQLITE_ROW) {
        visited = visit(context, (size_t)sqlite3_column_int64(query, 0), database_text(query, 1),
                        database_text(query, 2), error);
    }
    return end_game_query(store, query, status, game, error) && visited;
}

bool store_game_ids(Store *store, bool unfinished_only, GameId **ids, size_t *count, Error *error) {
    sqlite3_stmt *query = statement_for(store, SQL_LIST_GAMES, unfinished_only);
    size_t capacity = 0;
    int status;
    *ids = NULL;
    *count = 0;
    while ((status = sqlite3_step(query)) == SQLITE_ROW) {
        *ids = memory_grow(*ids, &capacity, *count + 1, sizeof **ids);
        (*ids)[(*count)++] = sqlite3_column_int64(query, 0);
    }
    if (!database_end_query(store, query, status, error)) {
        free(*ids);
        *ids = NULL;
        *count = 0;
        return false;
    }
    return true;
}
