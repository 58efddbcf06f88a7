#include "room/memory_store.h"

#include "base/memory.h"
#include "store/games.h"

#include <stdlib.h>
#include <string.h>

// A line of a game under its kind, or a room's state under its code.
typedef struct {
    GameId game;
    char *key;
    char *text;
} StoredRow;

// They are only ever added, so a room is its latest row.
typedef struct {
    StoredRow *each;
    size_t count;
    size_t committed;
    size_t capacity;
} StoredRows;

struct Store {
    StoredRows lines;
    StoredRows rooms;
    GameId last_game;
    bool full;
};

static void add(StoredRows *rows, GameId game, const char *key, const char *text) {
    rows->each = memory_grow(rows->each, &rows->capacity, rows->count + 1, sizeof(StoredRow));
    rows->each[rows->count++] = (StoredRow){game, memory_copy_text(key), memory_copy_text(text)};
}

static void cut(StoredRows *rows, size_t count) {
    for (; rows->count > count; rows->count--) {
        free(rows->each[rows->count - 1].key);
        free(rows->each[rows->count - 1].text);
    }
}

static bool commit(const Store *store, StoredRows *rows, Error *error) {
    if (store->full && rows->count > rows->committed) {
        cut(rows, rows->committed);
        return error_set(error, 0, "store.failed", NULL);
    }
    rows->committed = rows->count;
    return true;
}

Store *memory_store_new(void) {
    return memory_new(1, sizeof(Store));
}

void memory_store_set_full(Store *store, bool full) {
    store->full = full;
}

void store_close(Store *store) {
    cut(&store->lines, 0);
    cut(&store->rooms, 0);
    free(store->lines.each);
    free(store->rooms.each);
    free(store);
}

bool store_commit_games(Store *store, Error *error) {
    return commit(store, &store->lines, error);
}

bool store_commit(Store *store, Error *error) {
    bool games = store_commit_games(store, error);
    return commit(store, &store->rooms, error) && games;
}

void store_abandon_games(Store *store) {
    cut(&store->lines, store->lines.committed);
}

void store_put_room(Store *store, const char *code, const char *state) {
    add(&store->rooms, 0, code, state);
}

void store_delete_room(Store *store, const char *code) {
    store_put_room(store, code, "");
}

bool store_get_room(Store *store, const char *code, Buffer *state, Error *error) {
    (void)error;
    for (size_t i = store->rooms.count; i-- > 0;) {
        if (strcmp(store->rooms.each[i].key, code) == 0) {
            buffer_add(state, store->rooms.each[i].text);
            break;
        }
    }
    return true;
}

GameId store_add_game(Store *store, int64_t started) {
    (void)started;
    return ++store->last_game;
}

bool store_get_game(Store *store, GameId game, GameRow *row, Error *error) {
    *row = (GameRow){0};
    return game <= store->last_game || error_set(error, 0, "store.no_game", NULL);
}

bool store_game_ids(Store *store, bool unfinished_only, GameId **ids, size_t *count, Error *error) {
    (void)unfinished_only, (void)error;
    *count = (size_t)store->last_game;
    *ids = memory_new(*count + 1, sizeof **ids);
    for (size_t i = 0; i < *count; i++) {
        (*ids)[i] = (GameId)i + 1;
    }
    return true;
}

void store_add_line(Store *store, GameId game, size_t number, const char *kind, const char *text) {
    (void)number;
    add(&store->lines, game, kind, text);
}

bool store_each_line(Store *store, GameId game, LineVisitor visit, void *context, Error *error) {
    size_t number = 0;
    for (size_t i = 0; i < store->lines.count; i++) {
        const StoredRow *row = &store->lines.each[i];
        if (row->game == game && !visit(context, ++number, row->key, row->text, error)) {
            return false;
        }
    }
    return true;
}

// Nobody else can reach this store, and no test deletes from it: the rest has nothing to do.

bool store_lock_game(Store *store, GameId game, Error *error) {
    (void)store, (void)game, (void)error;
    return true;
}

void store_unlock_game(Store *store, GameId game) {
    (void)store, (void)game;
}

void store_mark_finished(Store *store, GameId game) {
    (void)store, (void)game;
}

void store_mark_revealed(Store *store, GameId game) {
    (void)store, (void)game;
}

void store_delete_game(Store *store, GameId game) {
    (void)store, (void)game;
}

void store_checkpoint(Store *store) {
    (void)store;
}
