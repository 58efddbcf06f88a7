#include "table/saved.h"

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
    game->date = game->added;
    game->board = settings->board;
    game->of_room =
        settings->seating == SEATING_PHONES || strcmp(settings->note, NOTE_OF_ROOMS) == 0;
    game->people = course->played_on ? 0 : settings->people;
    game->over = course_is_over(course);
    game->revealed = row->reveals || (reveal && !game->over);
    game->view = course->feed.view;
    for (int seat = 1; seat <= course->deal.seat_count; seat++) {
        snprintf(game->names[seat], NAME_SIZE, "%s", settings->players[seat].name);
    }
    copy_log(game, course, game->over || reveal);
}

static bool load_played(Store *store, const Journal *journal, const GameRow *row, bool reveal,
                        SavedGame *game, Error *error) {
    size_t fault = 0;
    Course *course = course_replay(journal, &fault);
    if (!course) {
        return journal_fail(game->id, fault, error);
    }
    bool ok = true;
    if (reveal && !course_is_over(course)) {
        store_mark_revealed(store, game->id);
        ok = store_commit_games(store, error);
    }
    if (ok) {
        fill(game, course, row, reveal);
    }
    course_free(course);
    return ok;
}

static void fill_from_record(SavedGame *game, const Record *record) {
    Setup setup = deal_setup(&record->deal);
    Error unknown;
    if (!*record->board_id || !board_by_id(record->board_id, &game->board, &unknown) ||
        memcmp(setup.deck, game->board.setup.deck, sizeof setup.deck) != 0) {
        game->board = (Board){0};
    }
    game->board.setup = setup;
    game->date = record->label.date;
    memcpy(game->title, record->label.title, sizeof game->title);
    memcpy(game->names, record->names, sizeof game->names);
    game->people = seats_up_to(record->deal.seat_count) & ~record->label.bots;
    game->imported = game->over = true;
    game->deal = record->deal;
    view_start(&game->view, &setup, VIEWER_PUBLIC);
    for (size_t i = 0; i < record->log.count; i++) {
        const LogEntry *entry = &record->log.entries[i];
        log_insert(&game->log, i, &entry->event, entry->audience);
        if (viewer_hears(VIEWER_PUBLIC, entry->audience)) {
            view_hear(&game->view, &entry->event);
        }
    }
}

static bool load_imported(const char *text, SavedGame *game, Error *error) {
    Source *source = source_from_memory(text, strlen(text), ENCODING_UTF8);
    RecordReader *reader = record_reader_new(source);
    const Record *record = NULL;
    bool ok = record_read(reader, &record, error) == RECORD_AGREES && game_is_over(&record->game);
    if (ok) {
        fill_from_record(game, record);
    }
    record_reader_free(reader);
    source_free(source);
    return ok || journal_fail(game->id, 0, error);
}

static bool load(Store *store, GameId id, bool reveal, SavedGame *game, Error *error) {
    *game = (SavedGame){.id = id, .log = log_new()};
    Journal journal = {0};
    GameRow row;
    bool ok = store_get_game(store, id, &row, error) && journal_load(&journal, store, id, error);
    if (ok) {
        game->added = date_of_seconds(row.local_started);
        ok = journal.count == 1 && journal.entries[0].kind == ENTRY_RECORD
                 ? load_imported(journal.entries[0].text, game, error)
                 : load_played(store, &journal, &row, reveal, game, error);
    }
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
    RecordLabel label = {game->date, .bots = seats_up_to(game->deal.seat_count) & ~game->people};
    memcpy(label.title, game->title, sizeof label.title);
    record_write_labelled(out, &label, game->board.id, &game->deal, names, &game->log);
}

GameId saved_add(Store *store, const Record *record, int64_t now) {
    const char *names[SEAT_SLOTS];
    names_list(names, record->names);
    Buffer text = {0};
    record_write_labelled(&text, &record->label, record->board_id, &record->deal, names,
                          &record->log);
    Journal journal = {0};
    journal_add(&journal, ENTRY_RECORD, text.data);
    GameId id = store_add_game(store, now);
    journal_save(&journal, 0, store, id);
    store_mark_finished(store, id);
    journal_free(&journal);
    buffer_free(&text);
    return id;
}

bool saved_delete(Store *store, const GameId *ids, size_t count, Error *error) {
    for (size_t i = 0; i < count; i++) {
        if (!store_get_game(store, ids[i], &(GameRow){0}, error) ||
            !store_lock_game(store, ids[i], error)) {
            return false;
        }
        store_unlock_game(store, ids[i]);
    }
    for (size_t i = 0; i < count; i++) {
        store_delete_game(store, ids[i]);
    }
    return store_commit_games(store, error);
}

void saved_board_name(Buffer *out, Lang lang, const Board *board) {
    const char *name = *board->id ? board->id : board->title[lang];
    if (*name) {
        buffer_add(out, name);
    } else {
        catalog_format(out, lang, "games.custom",
                       ARGS(NUMBER_ARG("seats", setup_seat_count(&board->setup))));
    }
}

bool saved_is_gone(const Error *error) {
    return strcmp(error->key, "store.no_game") == 0;
}
