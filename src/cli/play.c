// gavel play: a game on this terminal.
#include "cli/play.h"

#include "cli/game_options.h"
#include "cli/output.h"
#include "cli/play_options.h"

static bool find_game(Evening *evening, Error *error) {
    return !evening->resumes || evening->resume_id != 0 ||
           (evening_find_unfinished(evening->store, evening->lang, &evening->resume_id, NULL,
                                    error) &&
            (evening->resume_id != 0 || error_set(error, 0, "play.nothing_to_resume", NULL)));
}

Status play_evening(const Call *call, Evening *evening, bool saves) {
    Error error;
    Buffer folder = {0};
    if (saves && !call_data_folder(call, &folder)) {
        return STATUS_FAILED;
    }
    evening->lang = call->lang;
    evening->store = saves ? store_open(folder.data, &error) : NULL;
    buffer_free(&folder);
    Farewell farewell = {0};
    bool fine = (!saves || evening->store) && find_game(evening, &error) &&
                evening_play(evening, &farewell, &error);
    store_close(evening->store);
    fflush(stdout);
    if (farewell.id != 0) {
        output_note(call, farewell.finished ? "play.saved" : "play.left",
                    ARGS(NUMBER_ARG("id", farewell.id)));
    }
    return fine ? STATUS_DONE : output_error(call, NULL, &error);
}

static Status run(const Call *call) {
    Evening evening;
    return play_options_read(call, &evening) ? play_evening(call, &evening, true) : STATUS_FAILED;
}

const Command PLAY_COMMAND = {
    .name = "play",
    .options = PLAY_OPTIONS,
    .shared = &GAME_OPTIONS,
    .run = run,
};
