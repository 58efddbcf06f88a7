#include "season/import.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/rng.h"
#include "record/act_text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    NO_DAY = 0,
    ANY_DAY = -1,
};

typedef struct {
    char text[32];
} ImportMark;

static ImportMark mark_of(uint64_t play, int day) {
    ImportMark mark;
    snprintf(mark.text, sizeof mark.text, "%" PRIx64 " %d", play, day);
    return mark;
}

// Two copies of a game may differ in their talk, in the passes that they spell out, and in the
// order of a vote's ballots. So each move is hashed with its day, and the hashes are added.
static uint64_t hash_play(const Deal *deal, const char (*names)[NAME_SIZE], const Log *log) {
    Buffer text = {0};
    for (int seat = 1; seat <= deal->seat_count; seat++) {
        buffer_printf(&text, "%s ", ROLES[deal->role[seat]].key);
        name_key(&text, names[seat]);
        buffer_add_char(&text, '\n');
    }
    uint64_t hash = hash_bytes(text.data, text.length);
    int day = 0;
    for (size_t i = 0; i < log->count; i++) {
        const Event *event = &log->entries[i].event;
        day += event->kind == EVENT_NIGHT;
        if (event->kind == EVENT_MOVE && event->move.choice != DECLINE &&
            event->move.verb != VERB_DONE) {
            buffer_truncate(&text, 0);
            buffer_printf(&text, "%d ", day);
            act_format(&text, &(Act){.move = event->move});
            hash += rng_mix(hash_bytes(text.data, text.length));
        }
    }
    buffer_free(&text);
    return hash;
}

static void remember(Importer *importer, uint64_t play, Date date, GameId id) {
    const int days[] = {date.day, ANY_DAY};
    for (size_t i = 0; i < COUNT_OF(days); i++) {
        int number = index_add(&importer->marks, mark_of(play, days[i]).text);
        importer->games =
            memory_grow(importer->games, &importer->capacity, (size_t)number + 1, sizeof id);
        importer->games[number] = id;
    }
}

static GameId recall(const Importer *importer, uint64_t play, Date date) {
    const int days[] = {date.day ? date.day : ANY_DAY, NO_DAY};
    for (size_t i = 0; i < COUNT_OF(days); i++) {
        int number = index_find(&importer->marks, mark_of(play, days[i]).text);
        if (number != NOT_INDEXED) {
            return importer->games[number];
        }
    }
    return 0;
}

bool importer_open(Importer *importer, Store *store, int64_t now, Error *error) {
    *importer = (Importer){.store = store, .now = now};
    GameId *ids = NULL;
    size_t count = 0;
    if (!store_game_ids(store, false, &ids, &count, error)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        SavedGame saved;
        const SavedGame *game = &saved;
        Error damaged; // and so worth importing again
        if (saved_load(store, ids[i], &saved, &damaged)) {
            if (game->over) {
                remember(importer, hash_play(&game->deal, game->names, &game->log), game->date,
                         game->id);
            }
            saved_free(&saved);
        }
    }
    free(ids);
    return true;
}

void importer_free(Importer *importer) {
    index_free(&importer->marks);
    free(importer->games);
}

ImportResult importer_add(Importer *importer, const Record *record, GameId *id, Error *error) {
    if (!game_is_over(&record->game)) {
        error_set(error, record->line, "import.unfinished", NULL);
        return IMPORT_REFUSED;
    }
    uint64_t play = hash_play(&record->deal, record->names, &record->log);
    *id = recall(importer, play, record->label.date);
    if (*id) {
        return IMPORT_KNOWN;
    }
    *id = saved_add(importer->store, record, importer->now);
    remember(importer, play, record->label.date, *id);
    return IMPORT_ADDED;
}
