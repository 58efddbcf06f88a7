// Inside the store: the connection, its prepared statements and its failures.
#pragma once

#include "store/store.h"
#include "system/lock.h"

#include <sqlite3.h>

typedef enum {
    SQL_ADD_GAME,
    SQL_FINISH_GAME,
    SQL_REVEAL_GAME,
    SQL_DELETE_GAME,
    SQL_DELETE_LINES,
    SQL_GET_GAME,
    SQL_LIST_GAMES,
    SQL_ADD_LINE,
    SQL_GET_LINES,
    SQL_PUT_ROOM,
    SQL_DELETE_ROOM,
    SQL_GET_ROOM,
    SQL_COUNT,
} Sql;

typedef struct {
    char *code;
    char *state; // NULL: the room is to be deleted
} RoomChange;

typedef struct {
    GameId game; // 0 stands for the rooms
    Lock *lock;
} HeldLock;

struct Store {
    sqlite3 *connection;
    sqlite3_stmt *statements[SQL_COUNT];
    char *folder;
    char *path;
    Error failure; // the first since the last commit
    Error refusal; // of every write, if it is open only to be read
    bool checked;  // for damage
    bool needs_checkpoint;

    RoomChange *rooms;
    size_t room_count;
    size_t room_capacity;

    HeldLock *locks;
    size_t lock_count;
    size_t lock_capacity;
};

// Puts the connection's latest failure into words. Returns false.
bool database_fail(const Store *store, Error *error);

// Runs a statement that gives no rows, in the open transaction or a new one. A failure is kept for
// the commit.
void database_write(Store *store, sqlite3_stmt *statement);

// Ends a query whose last step returned `status`. False if that was a failure.
bool database_end_query(const Store *store, sqlite3_stmt *statement, int status, Error *error);

// Commits the open transaction, if there is one, or rolls it back after a failure.
bool database_commit(Store *store, Error *error);

// A column's text, which is never NULL.
const char *database_text(sqlite3_stmt *statement, int column);
