// gavel games: lists the saved games.
#include "cli/game_list.h"
#include "cli/output.h"
#include "cli/saved_games.h"

static bool can_play(const Call *call) {
    Store *store = saved_games_open(call);
    bool can = store && store_takes_writes(store);
    store_close(store);
    return can;
}

static Status run_games(const Call *call) {
    GameId to_resume = 0;
    Status status = game_list_print(call, NULL, 0, &to_resume);
    if (to_resume && can_play(call)) {
        fflush(stdout);
        output_note(call, "games.resume", ARGS(NUMBER_ARG("game", to_resume)));
    }
    return status;
}

const Command GAMES_COMMAND = {.name = "games", .run = run_games};
