#include "cli/play_on.h"

#include "cli/output.h"
#include "cli/play.h"
#include "machine/services.h"
#include "text/fold.h"

#include <string.h>

static bool read_numbered(const char *text, const char *word, long long *number) {
    return strncmp(text, word, strlen(word)) == 0 &&
           fold_number(text + strlen(word), 1, MAX_DAYS, number);
}

// "2" is the second turning point, and "night2" and "day2" are the starts of those. Else NULL.
static const Beat *find_point(const Analysis *analysis, const char *text) {
    long long number = 0;
    if (read_numbered(text, "", &number)) {
        return number <= analysis->point_count
                   ? beats_start(&analysis->beats, analysis->points[number - 1].beat)
                   : NULL;
    }
    bool night = read_numbered(text, "night", &number);
    if (!night && !read_numbered(text, "day", &number)) {
        return NULL;
    }
    for (int i = 0; i < analysis->beats.count; i++) {
        const Beat *beat = &analysis->beats.each[i];
        if (beat->day == number && step_is_night(beat->step) == night) {
            return beat;
        }
    }
    return NULL;
}

// Its id, or 0 with the error.
static GameId save(const Call *call, const TableConfig *config, Error *error) {
    Buffer folder = {0};
    Store *store = call_data_folder(call, &folder) ? store_open(folder.data, error) : NULL;
    buffer_free(&folder);
    TableServices services = machine_services(store);
    Table *table = store ? table_new(&services, config, 0, error) : NULL;
    GameId id = table ? table_status(table)->id : 0;
    table_close(table);
    store_close(store);
    return id;
}

Status play_on_here(const Call *call, const PlayedGame *played, const Analysis *analysis,
                    int seat) {
    const char *point = call_value(call, "play-on");
    if (!analysis || seat == VIEWER_PUBLIC) {
        return output_fail(call, analysis ? "review.play_on.seat" : "review.play_on.unfinished",
                           NULL);
    }
    const Beat *beat = find_point(analysis, point);
    if (!beat) {
        return output_fail(call, "review.play_on.point", ARGS(TEXT_ARG("point", point)));
    }
    Evening evening = {.plan = plan_new(), .resumes = true, .is_branch = true};
    evening.plan.board = played->board;
    evening.plan.people = 1;
    TableConfig config;
    Error error = {0};
    if (config_play_on(&config, played, beat->act_count, seat, &error)) {
        config.seating = plan_seating(&evening.plan);
        config.pace = plan_pace(&evening.plan);
        evening.resume_id = save(call, &config, &error);
    }
    if (!evening.resume_id) {
        return error.key ? output_error(call, NULL, &error) : STATUS_FAILED;
    }
    return play_evening(call, &evening, true);
}
