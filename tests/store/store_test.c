#include "store/games.h"
#include "support/test.h"
#include "table/scratch.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void add_games(Store *store, int count) {
    for (int i = 0; i < count; i++) {
        GameId game = store_add_game(store, 0);
        for (size_t line = 1; line <= 300; line++) {
            store_add_line(store, game, line, "act", "3 vote 7");
        }
    }
    assert_true(store_commit(store, &(Error){0}));
}

static void assert_file_is(const Scratch *scratch, Buffer *before) {
    Buffer after = scratch_read_file(scratch->file.data);
    assert_int_equal(after.length, before->length);
    assert_memory_equal(after.data, before->data, before->length);
    buffer_free(&after);
    buffer_free(before);
}

static void assert_nothing_beside(const Scratch *scratch) {
    static const char *const SUFFIXES[] = {"-wal", "-shm", NULL};
    for (const char *const *suffix = SUFFIXES; *suffix; suffix++) {
        Buffer path = {0};
        buffer_printf(&path, "%s%s", scratch->file.data, *suffix);
        assert_int_not_equal(access(path.data, F_OK), 0);
        buffer_free(&path);
    }
}

static void assert_refused_untouched(Scratch *scratch, const char *key) {
    Buffer before = scratch_read_file(scratch->file.data);
    Error error;
    assert_null(store_open(scratch->folder.data, &error));
    assert_string_equal(error.key, key);
    assert_file_is(scratch, &before);
    assert_nothing_beside(scratch);
}

static void its_files_are_private(void **state) {
    Scratch *scratch = *state;
    add_games(scratch->store, 1);
    static const char *const SUFFIXES[] = {"", "-wal", "-shm", NULL};
    for (const char *const *suffix = SUFFIXES; *suffix; suffix++) {
        Buffer path = {0};
        buffer_printf(&path, "%s%s", scratch->file.data, *suffix);
        struct stat file;
        assert_int_equal(stat(path.data, &file), 0);
        assert_int_equal(file.st_mode & 077, 0);
        buffer_free(&path);
    }
}

static void a_newer_or_foreign_file_is_refused_untouched(void **state) {
    Scratch *scratch = *state;
    add_games(scratch->store, 1);
    scratch_close(scratch);
    scratch_execute(scratch, "PRAGMA user_version = 1000");
    assert_refused_untouched(scratch, "store.newer");
    scratch_execute(scratch, "PRAGMA user_version = 0; PRAGMA application_id = 0");
    assert_refused_untouched(scratch, "store.foreign");
}

static void a_file_that_is_no_database_is_refused_untouched(void **state) {
    Scratch *scratch = *state;
    add_games(scratch->store, 5);
    scratch_close(scratch);
    Buffer bytes = scratch_read_file(scratch->file.data);
    buffer_truncate(&bytes, bytes.length / 2);
    scratch_write_file(scratch->file.data, &bytes);
    assert_refused_untouched(scratch, "store.damaged");
    memset(bytes.data, 'x', bytes.length);
    scratch_write_file(scratch->file.data, &bytes);
    assert_refused_untouched(scratch, "store.damaged");
    buffer_free(&bytes);
}

static bool count_line(void *context, size_t number, const char *kind, const char *text,
                       Error *error) {
    (void)kind, (void)text, (void)error;
    *(size_t *)context = number;
    return true;
}

static void a_damaged_page_stops_writes_but_not_the_games_that_are_whole(void **state) {
    Scratch *scratch = *state;
    add_games(scratch->store, 10);
    scratch_close(scratch);
    Buffer bytes = scratch_read_file(scratch->file.data);
    memset(bytes.data + bytes.length - 4096, 0xFF, 4096);
    scratch_write_file(scratch->file.data, &bytes);

    scratch_reopen(scratch);
    Error error;
    size_t lines = 0;
    assert_true(store_each_line(scratch->store, 1, count_line, &lines, &error));
    assert_int_equal(lines, 300);
    assert_false(store_each_line(scratch->store, 10, count_line, &lines, &error));
    assert_string_equal(error.key, "store.game_damaged");
    assert_int_equal(store_add_game(scratch->store, 0), 0);
    assert_false(store_commit(scratch->store, &error));
    assert_string_equal(error.key, "store.damaged");
    scratch_close(scratch);
    assert_file_is(scratch, &bytes);
    assert_nothing_beside(scratch);
}

// How many of the first games can be read to their ends. A write must fail, with `refusal`.
static int count_rescued(const char *folder, const char *refusal) {
    Error error;
    Store *store = store_open_to_read(folder, &error);
    int whole = 0;
    size_t lines = 0;
    while (store && store_each_line(store, whole + 1, count_line, &lines, &error) && lines == 300) {
        whole++;
        lines = 0;
    }
    if (store) {
        store_mark_revealed(store, 1);
        whole = !store_commit(store, &error) && strcmp(error.key, refusal) == 0 ? whole : -1;
    }
    store_close(store);
    return whole;
}

static void a_refused_file_keeps_its_log(void **state) {
    Scratch *scratch = *state;
    add_games(scratch->store, 1);
    scratch_execute(scratch, "PRAGMA user_version = 1000");
    Buffer path = {0};
    buffer_printf(&path, "%s-wal", scratch->file.data);
    Buffer file = scratch_read_file(scratch->file.data);
    Buffer log = scratch_read_file(path.data);
    scratch_close(scratch);
    scratch_write_file(scratch->file.data, &file); // as a crash would have left the two
    scratch_write_file(path.data, &log);

    Error error;
    assert_null(store_open(scratch->folder.data, &error));
    assert_string_equal(error.key, "store.newer");
    assert_file_is(scratch, &file);
    assert_int_equal(access(path.data, F_OK), 0);
    buffer_free(&log);
    buffer_free(&path);
}

static void a_file_cut_short_gives_its_whole_games(void **state) {
    Scratch *scratch = *state;
    add_games(scratch->store, 12);
    scratch_close(scratch);
    Buffer bytes = scratch_read_file(scratch->file.data);
    buffer_truncate(&bytes, bytes.length - 4096);
    scratch_write_file(scratch->file.data, &bytes);
    assert_int_equal(count_rescued(scratch->folder.data, "store.damaged"), 11);
    assert_file_is(scratch, &bytes);
    assert_nothing_beside(scratch);
}

// Root may write to anything, so he reads as somebody else.
static int count_rescued_read_only(const Scratch *scratch) {
    bool is_root = geteuid() == 0;
    assert_int_equal(chmod(scratch->file.data, 0444), 0);
    assert_true(!is_root || seteuid(65534) == 0);
    int whole = count_rescued(scratch->folder.data, "store.failed");
    assert_true(!is_root || seteuid(0) == 0);
    assert_int_equal(chmod(scratch->file.data, 0600), 0);
    return whole;
}

static void a_read_only_file_is_read_with_its_log_and_nothing_is_left_beside_it(void **state) {
    Scratch *scratch = *state;
    assert_int_equal(chmod(scratch->folder.data, 0777), 0);
    Buffer beside = {0};
    buffer_printf(&beside, "%s-wal", scratch->file.data);
    add_games(scratch->store, 3);
    assert_int_equal(chmod(beside.data, 0644), 0);
    assert_int_equal(count_rescued_read_only(scratch), 3);

    scratch_close(scratch);
    assert_int_equal(count_rescued_read_only(scratch), 3);
    assert_nothing_beside(scratch);
    buffer_free(&beside);
}

static void after_a_checkpoint_the_one_file_is_enough(void **state) {
    Scratch *scratch = *state;
    add_games(scratch->store, 3);
    store_mark_finished(scratch->store, 2);
    Error error;
    assert_true(store_commit(scratch->store, &error));
    store_checkpoint(scratch->store);
    Buffer bytes = scratch_read_file(scratch->file.data);

    Scratch *copy = NULL;
    scratch_set_up((void **)&copy);
    scratch_close(copy);
    scratch_write_file(copy->file.data, &bytes);
    scratch_reopen(copy);
    GameId *ids = NULL;
    size_t count = 0;
    assert_true(store_game_ids(copy->store, true, &ids, &count, &error));
    assert_int_equal(count, 2);
    assert_int_equal(ids[1], 3);
    free(ids);
    buffer_free(&bytes);
    scratch_tear_down((void **)&copy);
}

static void assert_room(Store *store, const char *code, const char *expected) {
    Buffer state = {0};
    assert_true(store_get_room(store, code, &state, &(Error){0}));
    assert_string_equal(buffer_text(&state), expected);
    buffer_free(&state);
}

static void rooms_last_once_committed_and_have_one_server(void **state) {
    Scratch *scratch = *state;
    Error error;
    store_put_room(scratch->store, "A", "old");
    store_put_room(scratch->store, "A", "狼'); --");
    store_put_room(scratch->store, "B", "gone");
    store_delete_room(scratch->store, "B");
    assert_true(store_commit(scratch->store, &error));
    store_put_room(scratch->store, "C", "not committed");
    assert_room(scratch->store, "C", "not committed");
    assert_true(store_commit_games(scratch->store, &error));
    scratch_reopen(scratch);
    assert_room(scratch->store, "A", "狼'); --");
    assert_room(scratch->store, "B", "");
    assert_room(scratch->store, "C", "");

    Store *other = store_open(scratch->folder.data, &error);
    assert_true(store_lock_rooms(other, &error));
    assert_false(store_lock_rooms(scratch->store, &error));
    assert_string_equal(error.key, "store.rooms_locked");
    store_close(other);
    assert_true(store_lock_rooms(scratch->store, &error));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(its_files_are_private),
        SCRATCH_TEST(a_newer_or_foreign_file_is_refused_untouched),
        SCRATCH_TEST(a_file_that_is_no_database_is_refused_untouched),
        SCRATCH_TEST(a_damaged_page_stops_writes_but_not_the_games_that_are_whole),
        SCRATCH_TEST(a_refused_file_keeps_its_log),
        SCRATCH_TEST(a_file_cut_short_gives_its_whole_games),
        SCRATCH_TEST(a_read_only_file_is_read_with_its_log_and_nothing_is_left_beside_it),
        SCRATCH_TEST(after_a_checkpoint_the_one_file_is_enough),
        SCRATCH_TEST(rooms_last_once_committed_and_have_one_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
