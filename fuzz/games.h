// What must hold of any game's log, however it came about.
#pragma once

#include "fuzz.h"

#include "narration/events.h"
#include "record/record.h"

// It can be told, and its record replays to the same result.
static inline void require_replayable(const Deal *deal, const Game *game, const Log *log) {
    Buffer text = {0};
    Narrator narrator = {.lang = game->day % LANG_COUNT, .viewer = VIEWER_JUDGE};
    for (size_t i = 0; i < log->count; i++) {
        narrate_event(&text, &narrator, &log->entries[i].event);
    }
    buffer_truncate(&text, 0);
    record_write(&text, NULL, deal, NULL, log);

    Source *source = source_from_memory(text.data, text.length, ENCODING_AUTO);
    RecordReader *reader = record_reader_new(source);
    const Record *record;
    Error error;
    if (record_read(reader, &record, &error) != RECORD_AGREES) {
        fprintf(stderr, "%s\nline %ld: %s\n", text.data, error.line, error.key);
        abort();
    }
    REQUIRE(!game_is_over(game) || record->game.result == game->result);
    record_reader_free(reader);
    source_free(source);
    buffer_free(&text);
}
