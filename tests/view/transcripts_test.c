// What each seat is told in a few games, against stored transcripts, so that any change to who
// learns what arrives as a diff. GAVEL_WRITE_TRANSCRIPTS=1 stores the present ones.
#include "base/memory.h"
#include "narration/events.h"
#include "support/playout.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const GAMES[] = {"fear", "thief", "talk", "league"};

static FILE *open_file(const char *game, const char *ending, const char *mode) {
    char path[4096];
    snprintf(path, sizeof path, SOURCE_DIR "/tests/view/transcripts/%s.%s", game, ending);
    FILE *file = fopen(path, mode);
    assert_non_null(file);
    return file;
}

static Buffer read_file(const char *game, const char *ending) {
    Buffer text = {0};
    FILE *file = open_file(game, ending, "r");
    for (int c; (c = fgetc(file)) != EOF;) {
        buffer_add_char(&text, (char)c);
    }
    fclose(file);
    return text;
}

// What the public hears stands once, in its own part; a seat's part keeps only the dates of it.
static void add_view(Buffer *out, const Log *log, int viewer, bool heard[EVENT_KIND_COUNT]) {
    Narrator narrator = {.lang = LANG_EN, .viewer = viewer};
    buffer_printf(out, viewer == VIEWER_PUBLIC ? "== everyone\n" : "\n== seat %d\n", viewer);
    for (size_t i = 0; i < log->count; i++) {
        const LogEntry *entry = &log->entries[i];
        EventKind kind = entry->event.kind;
        bool is_repeat = viewer != VIEWER_PUBLIC && entry->audience == EVERYONE &&
                         kind != EVENT_NIGHT && kind != EVENT_DAY;
        if (viewer_hears(viewer, entry->audience) && !is_repeat) {
            heard[kind] = true;
            buffer_printf(out, "%s: ", EVENTS[kind].key);
            if (!narrate_event(out, &narrator, &entry->event)) {
                buffer_printf(out, "unsaid, of seat %d", entry->event.seat);
            }
            buffer_add_char(out, '\n');
        }
    }
}

static void each_seat_hears_what_is_stored(void **state) {
    (void)state;
    bool heard[EVENT_KIND_COUNT] = {0};
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        Buffer text = read_file(GAMES[i], "ww");
        const Record *record = NULL;
        Error error;
        assert_int_equal(playout_read(text.data, &record, &error), RECORD_AGREES);
        Buffer told = {0};
        for (int viewer = VIEWER_PUBLIC; viewer <= record->game.seat_count; viewer++) {
            add_view(&told, &record->log, viewer, heard);
        }
        if (getenv("GAVEL_WRITE_TRANSCRIPTS")) {
            FILE *file = open_file(GAMES[i], "txt", "w");
            fputs(buffer_text(&told), file);
            fclose(file);
        }
        Buffer stored = read_file(GAMES[i], "txt");
        if (strcmp(buffer_text(&told), buffer_text(&stored)) != 0) {
            fail_msg("%s.txt differs: run with GAVEL_WRITE_TRANSCRIPTS=1, and read git's diff",
                     GAMES[i]);
        }
        buffer_free(&stored);
        buffer_free(&told);
        buffer_free(&text);
    }
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        Audience audience = EVENTS[kind].audience;
        if (!heard[kind] && audience != TO_ALL && audience != TO_JUDGE) {
            fail_msg("no transcript has a `%s` event: add a game that does", EVENTS[kind].key);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_seat_hears_what_is_stored)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
