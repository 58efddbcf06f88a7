// Opens and closes the store, and holds its schema and every statement.
#include "store/store.h"

#include "base/memory.h"
#include "machine/sqlite/database.h"
#include "machine/sqlite/rooms.h"
#include "system/failure.h"
#include "system/files.h"

#include <errno.h>
#include <stdlib.h>

enum {
    SCHEMA_VERSION = 1,
    APPLICATION_ID = 0x4761766C, // "Gavl"
    BUSY_WAIT_MS = 5000,
};

static const char SCHEMA[] = "CREATE TABLE IF NOT EXISTS games ("
                             "  id INTEGER PRIMARY KEY,"
                             "  started INTEGER NOT NULL,"
                             "  finished INTEGER NOT NULL DEFAULT 0,"
                             "  reveals INTEGER NOT NULL DEFAULT 0);"
                             "CREATE TABLE IF NOT EXISTS lines ("
                             "  game INTEGER NOT NULL,"
                             "  number INTEGER NOT NULL,"
                             "  kind TEXT NOT NULL,"
                             "  text TEXT NOT NULL,"
                             "  PRIMARY KEY (game, number)) WITHOUT ROWID;"
                             "CREATE TABLE IF NOT EXISTS rooms ("
                             "  code TEXT PRIMARY KEY,"
                             "  state TEXT NOT NULL);";

static const char *const STATEMENTS[SQL_COUNT] = {
    [SQL_ADD_GAME] = "INSERT INTO games (started) VALUES (?)",
    [SQL_FINISH_GAME] = "UPDATE games SET finished = 1 WHERE id = ?",
    [SQL_REVEAL_GAME] = "UPDATE games SET reveals = reveals + 1 WHERE id = ?",
    // The row stays, with `finished` at 2, or the next game would get its id.
    [SQL_DELETE_GAME] = "UPDATE games SET finished = 2, started = 0 WHERE id = ?",
    [SQL_DELETE_LINES] = "DELETE FROM lines WHERE game = ?",
    [SQL_GET_GAME] = ("SELECT started, reveals, strftime('%s', started, 'unixepoch', 'localtime')"
                      " FROM games WHERE id = ? AND finished < 2"),
    [SQL_LIST_GAMES] = "SELECT id FROM games WHERE finished < 2 - ? ORDER BY id",
    [SQL_ADD_LINE] = "INSERT INTO lines (game, number, kind, text) VALUES (?, ?, ?, ?)",
    [SQL_GET_LINES] = "SELECT number, kind, text FROM lines WHERE game = ? ORDER BY number",
    [SQL_PUT_ROOM] = "INSERT OR REPLACE INTO rooms (code, state) VALUES (?, ?)",
    [SQL_DELETE_ROOM] = "DELETE FROM rooms WHERE code = ?",
    [SQL_GET_ROOM] = "SELECT state FROM rooms WHERE code = ?",
};

typedef struct {
    int application;
    int version;
    int tables;
} Identity;

static bool execute(Store *store, const char *sql, Error *error) {
    return sqlite3_exec(store->connection, sql, NULL, NULL, NULL) == SQLITE_OK ||
           database_fail(store, error);
}

static bool read_identity(Store *store, Identity *identity, Error *error) {
    sqlite3_stmt *query = NULL;
    sqlite3_prepare_v2(store->connection,
                       "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
                       " FROM pragma_application_id, pragma_user_version",
                       -1, &query, NULL);
    bool ok = query && sqlite3_step(query) == SQLITE_ROW;
    if (ok) {
        *identity = (Identity){sqlite3_column_int(query, 0), sqlite3_column_int(query, 1),
                               sqlite3_column_int(query, 2)};
    } else {
        database_fail(store, error);
    }
    sqlite3_finalize(query);
    return ok;
}

// SQLite does not wait for another process's lock when it changes the journal mode.
static bool enter_wal_mode(Store *store, Error *error) {
    enum {
        STEP_MS = 10
    };
    for (int waited = 0; !execute(store, "PRAGMA journal_mode = WAL", error); waited += STEP_MS) {
        if (sqlite3_errcode(store->connection) != SQLITE_BUSY || waited >= BUSY_WAIT_MS) {
            return false;
        }
        sqlite3_sleep(STEP_MS);
    }
    return true;
}

static bool create_schema(Store *store, Error *error) {
    Buffer sql = {0};
    buffer_printf(
        &sql, "BEGIN IMMEDIATE; %s PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
        SCHEMA, APPLICATION_ID, SCHEMA_VERSION);
    bool ok = enter_wal_mode(store, error) && execute(store, sql.data, error);
    buffer_free(&sql);
    return ok;
}

static bool check_or_create_schema(Store *store, Error *error) {
    Identity identity = {0};
    if (!read_identity(store, &identity, error)) {
        return false;
    }
    if (!identity.application && !identity.version && !identity.tables) {
        return create_schema(store, error);
    }
    if (identity.application != APPLICATION_ID || identity.version < 1) {
        return error_set(error, 0, "store.foreign", ARGS(TEXT_ARG("path", store->path)));
    }
    return identity.version <= SCHEMA_VERSION ||
           error_set(error, 0, "store.newer", ARGS(TEXT_ARG("path", store->path)));
}

static bool prepare_statements(Store *store, Error *error) {
    for (Sql sql = 0; sql < SQL_COUNT; sql++) {
        if (sqlite3_prepare_v2(store->connection, STATEMENTS[sql], -1, &store->statements[sql],
                               NULL) != SQLITE_OK) {
            return database_fail(store, error);
        }
    }
    return true;
}

// An empty one does not count.
static bool has_log(const Store *store) {
    Buffer log = {0};
    buffer_printf(&log, "%s-wal", store->path);
    int exists = 0;
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);
    system->xAccess(system, log.data, SQLITE_ACCESS_EXISTS, &exists);
    buffer_free(&log);
    return exists;
}

static bool connect_to_write(Store *store, Error *error) {
    if (!folder_make_private(store->folder, error) || !file_make_private(store->path, error)) {
        return false;
    }
    if (sqlite3_open_v2(store->path, &store->connection, SQLITE_OPEN_READWRITE, NULL) !=
        SQLITE_OK) {
        return database_fail(store, error);
    }
    // The first query would leave read-only files beside it, which outlast a chmod of this one.
    if (sqlite3_db_readonly(store->connection, "main")) {
        return error_set(error, 0, "store.failed",
                         ARGS(TEXT_ARG("path", store->path), failure_cause(EACCES)));
    }
    sqlite3_busy_timeout(store->connection, BUSY_WAIT_MS);
    // Closing would write a log into a file that we have refused. With no log it only removes the
    // empty files that reading has made.
    sqlite3_db_config(store->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log(store), NULL);
    // macOS only reaches the disk with fullfsync; other systems ignore it.
    if (!execute(store,
                 "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON",
                 error) ||
        !check_or_create_schema(store, error) || !prepare_statements(store, error)) {
        return false;
    }
    sqlite3_db_config(store->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    return true;
}

// With no locks and no shared memory, SQLite needs to make no file. It still reads a log that is
// there. A writable schema is its way to accept a file that is shorter than its header says.
static bool connect_to_rescue(Store *store, Error *error) {
    Buffer uri = {0};
    buffer_add(&uri, "file:");
    for (const char *byte = store->path; *byte; byte++) {
        buffer_printf(&uri, "%%%02X", (unsigned char)*byte);
    }
    buffer_printf(&uri, "?vfs=%s-none&immutable=%d", sqlite3_vfs_find(NULL)->zName,
                  !has_log(store));
    int status =
        sqlite3_open_v2(uri.data, &store->connection, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL);
    buffer_free(&uri);
    if (status != SQLITE_OK) {
        return database_fail(store, error);
    }
    sqlite3_db_config(store->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    return execute(store, "PRAGMA locking_mode = EXCLUSIVE; PRAGMA writable_schema = ON", error) &&
           check_or_create_schema(store, error) && prepare_statements(store, error);
}

// Only SQLite may open the file now: to close any other descriptor of it would drop the locks of
// this process's first connection.
static bool connect_beside(Store *store, Error *error) {
    if (sqlite3_open_v2(store->path, &store->connection, SQLITE_OPEN_READONLY, NULL) != SQLITE_OK) {
        return database_fail(store, error);
    }
    sqlite3_busy_timeout(store->connection, BUSY_WAIT_MS);
    return prepare_statements(store, error);
}

static Store *open_with(bool (*connect)(Store *, Error *), const char *folder, Error *error) {
    Buffer path = {0};
    buffer_printf(&path, "%s/gavel.db", folder);
    Store *store = memory_new(1, sizeof *store);
    store->folder = memory_copy_text(folder);
    store->path = path.data;
    if (connect(store, error)) {
        return store;
    }
    store_close(store);
    return NULL;
}

Store *store_open(const char *folder, Error *error) {
    return open_with(connect_to_write, folder, error);
}

Store *store_open_to_read(const char *folder, Error *error) {
    Store *store = store_open(folder, error);
    if (!store && (store = open_with(connect_to_rescue, folder, &(Error){0}))) {
        store->refusal = *error;
    }
    return store;
}

Store *store_open_beside(const Store *store, Error *error) {
    return open_with(connect_beside, store->folder, error);
}

void store_close(Store *store) {
    if (!store) {
        return;
    }
    store_checkpoint(store); // closing does so only if no other process has the file open
    for (Sql sql = 0; sql < SQL_COUNT; sql++) {
        sqlite3_finalize(store->statements[sql]);
    }
    sqlite3_close(store->connection);
    for (size_t i = 0; i < store->lock_count; i++) {
        lock_release(store->locks[i].lock);
    }
    rooms_forget_changes(store);
    free(store->rooms);
    free(store->locks);
    free(store->folder);
    free(store->path);
    free(store);
}

bool store_commit(Store *store, Error *error) {
    rooms_write_changes(store);
    rooms_forget_changes(store);
    return database_commit(store, error);
}

void store_checkpoint(Store *store) {
    // If it fails, the commits stay safe where they are.
    if (store->needs_checkpoint) {
        sqlite3_wal_checkpoint_v2(store->connection, NULL, SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
        store->needs_checkpoint = false;
    }
}
