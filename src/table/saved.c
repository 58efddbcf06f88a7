#include "table/saved.h"

#include "record/record.h"
#include "table/course.h"

#include <stdio.h>
#include <string.h>

static void copy_log(SavedGame *game, Course *course, bool whole) {
    if (whole) {
        game->deal = course->deal;
        game->log = course->log;
        course->log = log_new();
        return;
    }
    size_t position = 0;
    for (const Event *event;
         (event = log_next(&course->log, VIEWER_PUBLIC, &position, course->feed.released));) {
        log_insert(&game->log, game->log.count, event, EVERYONE);
    }
}

static void fill(SavedGame *game, Course *course, const GameRow *row, bool reveal) {
    const Settings *settings = &course->settings;
    game->started = row->started;
    game->board = settings->board;
    game->of_room =
        settings->seating == SEATING_PHONES || strcmp(settings->note, NOTE_OF_ROOMS) == 0;
    game->people = settings->people;
    game->over = course_is_over(course);
    bool judged = course->judge_view && settings->people; // watching bots spoils nothing
    game->revealed = row->reveals || judged || (reveal && !game->over);
    game->view = course->feed.view;
    for (int seat = 1; seat <= course->deal.seat_count; seat++) {
        snprintf(game->names[seat], NAME_SIZE, "%s", settings->players[seat].name);
    }
    copy_log(game, course, game->over || reveal);
}

static bool load(Store *store, GameId id, bool reveal, SavedGame *game, Error *error) {
    *game = (SavedGame){.id = id, .log = log_new()};
    Journal journal = {0};
    GameRow row;
    Course *course = course_load(&journal, store, id, &row, error);
    bool ok = course != NULL;
    if (ok && reveal && !course_is_over(course)) {
        store_mark_revealed(store, id);
        ok = store_commit_games(store, error);
    }
    if (ok) {
        fill(game, course, &row, reveal);
    }
    course_free(course);
    journal_free(&journal);
    return ok;
}

bool saved_load(Store *store, GameId id, SavedGame *game, Error *error) {
    return load(store, id, false, game, error);
}

bool saved_reveal(Store *store, GameId id, SavedGame *game, Error *error) {
    return load(store, id, true, game, error);
}

void saved_free(SavedGame *game) {
    log_free(&game->log);
}

void saved_record(Buffer *out, const SavedGame *game) {
    const char *names[SEAT_SLOTS];
    names_list(names, game->names);
    record_write(out, *game->board.id ? game->board.id : NULL, &game->deal, names, &game->log);
}
