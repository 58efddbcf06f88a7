#include "cli/saved_games.h"

#include "cli/output.h"
#include "text/fold.h"

#include <stdlib.h>

Store *saved_games_open(const Call *call) {
    Buffer folder = {0};
    Store *store = NULL;
    Error error;
    if (call_data_folder(call, &folder) &&
        !(store = store_open_to_read(buffer_text(&folder), &error))) {
        output_error(call, NULL, &error);
    }
    buffer_free(&folder);
    return store;
}

static Status visit_each(const GameWalk *walk, Store *store, const GameId *ids, size_t count) {
    Status status = STATUS_DONE;
    for (size_t i = 0; i < count && !ferror(stdout); i++) {
        SavedGame game;
        Error error;
        if ((walk->reveal ? saved_reveal : saved_load)(store, ids[i], &game, &error)) {
            walk->visit(walk->call, &game, walk->context);
            saved_free(&game);
        } else {
            status = output_error(walk->call, NULL, &error);
        }
    }
    return status;
}

Status saved_games_walk(const GameWalk *walk, const GameId *ids, size_t count) {
    Store *store = saved_games_open(walk->call);
    if (!store) {
        return STATUS_FAILED;
    }
    GameId *all = NULL;
    Error error;
    bool has_book = !walk->book || book_load(walk->book, store, &error);
    Status book_status = has_book ? STATUS_DONE : output_error(walk->call, NULL, &error);
    Status status = ids || store_game_ids(store, false, &all, &count, &error)
                        ? visit_each(walk, store, ids ? ids : all, count)
                        : output_error(walk->call, NULL, &error);
    if (count == 0 && status == STATUS_DONE) {
        output_note(walk->call, "games.none", NULL);
    }
    free(all);
    store_close(store);
    return status_worse(status, book_status);
}

bool saved_games_ids(const Call *call, GameId *ids) {
    for (int i = 0; i < call->operand_count; i++) {
        long long id = 0;
        if (!fold_number(call->operands[i], 1, LLONG_MAX, &id)) {
            return output_refuse(call, "export.bad_id", ARGS(TEXT_ARG("text", call->operands[i])));
        }
        ids[i] = id;
    }
    return true;
}
