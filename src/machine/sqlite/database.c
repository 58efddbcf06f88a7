#include "machine/sqlite/database.h"

#include "system/failure.h"

#include <errno.h>
#include <string.h>

static Arg cause_of(sqlite3 *connection) {
    int status = sqlite3_errcode(connection);
    int system_error = sqlite3_system_errno(connection);
    if (status == SQLITE_FULL) {
        return failure_cause(ENOSPC);
    }
    if (status == SQLITE_BUSY) {
        return KEY_ARG("cause", "store.cause.busy");
    }
    if (status == SQLITE_READONLY) {
        return failure_cause(EACCES);
    }
    bool from_system = (status == SQLITE_IOERR || status == SQLITE_CANTOPEN) && system_error;
    return from_system ? failure_cause(system_error)
                       : TEXT_ARG("cause", sqlite3_errmsg(connection));
}

static bool fail_damaged(const Store *store, Error *error) {
    return error_set(error, 0, "store.damaged", ARGS(TEXT_ARG("path", store->path)));
}

bool database_fail(const Store *store, Error *error) {
    int status = sqlite3_errcode(store->connection);
    // Our statements are fixed, so a plain error means that a table or column has gone.
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR) {
        return fail_damaged(store, error);
    }
    return error_set(error, 0, "store.failed",
                     ARGS(TEXT_ARG("path", store->path), cause_of(store->connection)));
}

static bool execute(Store *store, const char *sql) {
    return sqlite3_exec(store->connection, sql, NULL, NULL, NULL) == SQLITE_OK;
}

static bool in_transaction(const Store *store) {
    return !sqlite3_get_autocommit(store->connection);
}

// Reads the whole file, once, so that nothing is ever written into a damaged one.
static bool may_write(Store *store, Error *error) {
    if (store->refusal.key) {
        *error = store->refusal;
        return false;
    }
    if (store->checked) {
        return true;
    }
    sqlite3_stmt *check = NULL;
    sqlite3_prepare_v2(store->connection, "PRAGMA quick_check(1)", -1, &check, NULL);
    if (!check || sqlite3_step(check) != SQLITE_ROW) {
        database_fail(store, error);
    } else {
        store->checked = strcmp(database_text(check, 0), "ok") == 0 || fail_damaged(store, error);
    }
    sqlite3_finalize(check);
    return store->checked;
}

bool store_takes_writes(Store *store) {
    return may_write(store, &(Error){0});
}

void database_write(Store *store, sqlite3_stmt *statement) {
    if (store->failure.key || !may_write(store, &store->failure)) {
        return;
    }
    bool begun = in_transaction(store) || execute(store, "BEGIN IMMEDIATE");
    if (!begun || sqlite3_step(statement) != SQLITE_DONE) {
        database_fail(store, &store->failure);
    }
    sqlite3_reset(statement);
}

bool database_end_query(const Store *store, sqlite3_stmt *statement, int status, Error *error) {
    bool ok = status == SQLITE_ROW || status == SQLITE_DONE || database_fail(store, error);
    sqlite3_reset(statement);
    return ok;
}

bool database_commit(Store *store, Error *error) {
    if (!store->failure.key && in_transaction(store)) {
        store->needs_checkpoint = true;
        if (!execute(store, "COMMIT")) {
            database_fail(store, &store->failure);
        }
    }
    if (!store->failure.key) {
        return true;
    }
    if (in_transaction(store)) {
        execute(store, "ROLLBACK");
    }
    *error = store->failure;
    store->failure = (Error){0};
    return false;
}

const char *database_text(sqlite3_stmt *statement, int column) {
    const char *text = (const char *)sqlite3_column_text(statement, column);
    return text ? text : "";
}
