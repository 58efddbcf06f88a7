#include "machine/sqlite/rooms.h"

#include "base/memory.h"
#include "machine/sqlite/database.h"

#include <stdlib.h>
#include <string.h>

static void queue(Store *store, const char *code, char *state) {
    store->rooms = memory_grow(store->rooms, &store->room_capacity, store->room_count + 1,
                               sizeof *store->rooms);
    RoomChange *change = &store->rooms[store->room_count++];
    change->code = memory_copy_text(code);
    change->state = state;
}

void store_put_room(Store *store, const char *code, const char *state) {
    queue(store, code, memory_copy_text(state));
}

void store_delete_room(Store *store, const char *code) {
    queue(store, code, NULL);
}

bool store_get_room(Store *store, const char *code, Buffer *state, Error *error) {
    for (size_t i = store->room_count; i-- > 0;) {
        const RoomChange *change = &store->rooms[i];
        if (strcmp(change->code, code) == 0) {
            buffer_add(state, change->state ? change->state : "");
            return true;
        }
    }
    sqlite3_stmt *query = store->statements[SQL_GET_ROOM];
    sqlite3_bind_text(query, 1, code, -1, SQLITE_STATIC);
    int status = sqlite3_step(query);
    if (status == SQLITE_ROW) {
        buffer_add(state, database_text(query, 0));
    }
    return database_end_query(store, query, status, error);
}

void rooms_write_changes(Store *store) {
    for (size_t i = 0; i < store->room_count; i++) {
        const RoomChange *change = &store->rooms[i];
        sqlite3_stmt *write = store->statements[change->state ? SQL_PUT_ROOM : SQL_DELETE_ROOM];
        sqlite3_bind_text(write, 1, change->code, -1, SQLITE_STATIC);
        if (change->state) {
            sqlite3_bind_text(write, 2, change->state, -1, SQLITE_STATIC);
        }
        database_write(store, write);
    }
}

void rooms_forget_changes(Store *store) {
    for (size_t i = 0; i < store->room_count; i++) {
        free(store->rooms[i].code);
        free(store->rooms[i].state);
    }
    store->room_count = 0;
}
