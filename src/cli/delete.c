// gavel delete: forgets games for good, after asking.
#include "base/memory.h"
#include "cli/confirm.h"
#include "cli/game_list.h"
#include "cli/output.h"
#include "store/games.h"

#include <stdlib.h>

static bool all_exist(Store *store, const GameId *ids, size_t count, Error *error) {
    for (size_t i = 0; i < count; i++) {
        if (!store_get_game(store, ids[i], &(GameRow){0}, error)) {
            return false;
        }
    }
    return true;
}

static Status delete_games(const Call *call, Store *store, const GameId *ids, size_t count) {
    const Arg *args = ARGS(NUMBER_ARG("count", count));
    Error error;
    if (!all_exist(store, ids, count, &error)) {
        return output_error(call, NULL, &error);
    }
    if (!call_has(call, "yes")) {
        game_list_print(call, ids, count, &(GameId){0}); // a damaged one is named, and may go too
        if (confirm_ask(call, "delete.ask", args) != ANSWERED_YES) {
            return output_fail(call, "delete.kept", NULL);
        }
    }
    if (!saved_delete(store, ids, count, &error)) {
        return output_error(call, NULL, &error);
    }
    output_line(call, "delete.done", args);
    return STATUS_DONE;
}

static size_t drop_repeats(GameId *ids, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        size_t first = 0;
        for (ids[kept] = ids[i]; ids[first] != ids[kept];) {
            first++;
        }
        kept += first == kept;
    }
    return kept;
}

static Status run(const Call *call) {
    size_t count = (size_t)call->operand_count;
    GameId *ids = memory_new(count, sizeof *ids);
    Store *store = saved_games_ids(call, ids) ? saved_games_open(call) : NULL;
    Status status =
        store ? delete_games(call, store, ids, drop_repeats(ids, count)) : STATUS_FAILED;
    store_close(store);
    free(ids);
    return status;
}

const Command DELETE_COMMAND = {
    .name = "delete",
    .operands = "ID…",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .options = (const CommandOption[]){{.name = "yes"}, {0}},
    .run = run,
};
