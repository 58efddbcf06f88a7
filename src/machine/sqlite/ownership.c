// Which process owns each live game, and the rooms.
#include "base/memory.h"
#include "machine/sqlite/database.h"
#include "store/games.h"

enum {
    ROOMS = 0
};

static bool take(Store *store, GameId game, const char *busy_key, Error *error) {
    Buffer path = {0};
    buffer_printf(&path, "%s/%lld.lock", store->folder, (long long)game);
    HeldLock held = {.game = game};
    long holder = 0;
    LockResult result = lock_take(path.data, &held.lock, &holder, error);
    buffer_free(&path);
    if (result == LOCK_BUSY) {
        return error_set(error, 0, busy_key,
                         ARGS(NUMBER_ARG("game", game), NUMBER_ARG("process", holder),
                              TEXT_ARG("path", store->folder)));
    }
    if (result == LOCK_TAKEN) {
        store->locks =
            memory_grow(store->locks, &store->lock_capacity, store->lock_count + 1, sizeof held);
        store->locks[store->lock_count++] = held;
    }
    return result == LOCK_TAKEN;
}

bool store_lock_game(Store *store, GameId game, Error *error) {
    return take(store, game, "store.game_locked", error);
}

bool store_lock_rooms(Store *store, Error *error) {
    return take(store, ROOMS, "store.rooms_locked", error);
}

void store_unlock_game(Store *store, GameId game) {
    for (size_t i = 0; i < store->lock_count; i++) {
        if (store->locks[i].game == game) {
            lock_release(store->locks[i].lock);
            store->locks[i] = store->locks[--store->lock_count];
            return;
        }
    }
}
