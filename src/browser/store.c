// The store's contract, kept on the page's shelf. These keys and their texts are stored data:
//
//   games      the latest game's id
//   game/ID    when it started, and how often it was revealed; nothing once it is deleted
//   lines/ID   its journal, with ["KIND", "TEXT"] on each line
//   room/CODE  a room's state, or nothing
//
// The page stores a call's writes together and lets one tab own them, so there is nothing here to
// commit or to lock.
#include "base/memory.h"
#include "browser/page.h"
#include "store/games.h"
#include "json/forms.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char text[48];
} ShelfKey;

static ShelfKey game_key(const char *area, GameId game) {
    ShelfKey key;
    snprintf(key.text, sizeof key.text, "%s/%" PRId64, area, game);
    return key;
}

static ShelfKey room_key(const char *code) {
    ShelfKey key;
    snprintf(key.text, sizeof key.text, "room/%s", code);
    return key;
}

static GameId latest_game(void) {
    char *text = page_shelf_get("games");
    GameId latest = text ? strtoll(text, NULL, 10) : 0;
    free(text);
    return latest;
}

static void put_row(GameId game, GameRow row) {
    char text[48];
    snprintf(text, sizeof text, "%" PRId64 " %d", row.started, row.reveals);
    page_shelf_put(game_key("game", game).text, text);
}

GameId store_add_game(Store *store, int64_t started) {
    (void)store;
    GameId game = latest_game() + 1;
    char text[24];
    snprintf(text, sizeof text, "%" PRId64, game);
    page_shelf_put("games", text);
    put_row(game, (GameRow){.started = started});
    return game;
}

bool store_get_game(Store *store, GameId game, GameRow *row, Error *error) {
    (void)store;
    char *text = page_shelf_get(game_key("game", game).text);
    if (!text || !*text) {
        free(text);
        return error_set(error, 0, "store.no_game", ARGS(NUMBER_ARG("game", game)));
    }
    char *rest = NULL;
    row->started = strtoll(text, &rest, 10);
    row->reveals = (int)strtol(rest, NULL, 10);
    row->local_started = (int64_t)page_local_date((double)row->started);
    free(text);
    return true;
}

void store_delete_game(Store *store, GameId game) {
    (void)store;
    page_shelf_put(game_key("game", game).text, "");
    page_shelf_put(game_key("lines", game).text, "");
}

void store_mark_revealed(Store *store, GameId game) {
    GameRow row = {0};
    Error ignored;
    if (store_get_game(store, game, &row, &ignored)) {
        row.reveals++;
        put_row(game, row);
    }
}

void store_add_line(Store *store, GameId game, size_t number, const char *kind, const char *text) {
    (void)store, (void)number;
    Buffer line = {0};
    buffer_add_json_line(&line, json_pack("[ss]", kind, text));
    page_shelf_append(game_key("lines", game).text, line.data);
    buffer_free(&line);
}

// A damaged line is visited as one of no known kind.
bool store_each_line(Store *store, GameId game, LineVisitor visit, void *context, Error *error) {
    (void)store;
    char *lines = page_shelf_get(game_key("lines", game).text);
    bool visited = true;
    size_t number = 0;
    for (char *line = lines, *end; visited && line && (end = strchr(line, '\n')); line = end + 1) {
        json_t *row = json_loadb(line, (size_t)(end - line), 0, NULL);
        const char *kind = "";
        const char *text = "";
        bool whole = json_unpack(row, "[ss]", &kind, &text) == 0;
        visited = visit(context, ++number, whole ? kind : "", text, error);
        json_decref(row);
    }
    free(lines);
    return visited;
}

// Only a reader of its lines can tell whether a game is finished, so all are listed.
bool store_game_ids(Store *store, bool unfinished_only, GameId **ids, size_t *count, Error *error) {
    (void)unfinished_only;
    GameId latest = latest_game();
    *ids = memory_new((size_t)latest + 1, sizeof **ids);
    *count = 0;
    for (GameId game = 1; game <= latest; game++) {
        if (store_get_game(store, game, &(GameRow){0}, error)) {
            (*ids)[(*count)++] = game;
        }
    }
    return true;
}

void store_put_room(Store *store, const char *code, const char *state) {
    (void)store;
    page_shelf_put(room_key(code).text, state);
}

void store_delete_room(Store *store, const char *code) {
    store_put_room(store, code, "");
}

bool store_get_room(Store *store, const char *code, Buffer *state, Error *error) {
    (void)store, (void)error;
    char *text = page_shelf_get(room_key(code).text);
    buffer_add(state, text ? text : "");
    free(text);
    return true;
}

bool store_commit(Store *store, Error *error) {
    (void)store, (void)error;
    return true;
}

bool store_commit_games(Store *store, Error *error) {
    return store_commit(store, error);
}

bool store_lock_game(Store *store, GameId game, Error *error) {
    (void)store, (void)game, (void)error;
    return true;
}

void store_unlock_game(Store *store, GameId game) {
    (void)store, (void)game;
}

void store_abandon_games(Store *store) {
    (void)store;
}

void store_mark_finished(Store *store, GameId game) {
    (void)store, (void)game;
}
