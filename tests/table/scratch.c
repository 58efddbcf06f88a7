#include "table/scratch.h"

#include "base/memory.h"
#include "support/test.h"
#include "system/files.h"

#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>

int scratch_set_up(void **state) {
    Scratch *scratch = memory_new(1, sizeof *scratch);
    Error error;
    assert_true(folder_make_temporary(&scratch->folder, &error));
    buffer_printf(&scratch->file, "%s/gavel.db", scratch->folder.data);
    scratch_reopen(scratch);
    *state = scratch;
    return 0;
}

int scratch_tear_down(void **state) {
    Scratch *scratch = *state;
    scratch_close(scratch);
    folder_remove(scratch->folder.data);
    buffer_free(&scratch->folder);
    buffer_free(&scratch->file);
    free(scratch);
    return 0;
}

void scratch_close(Scratch *scratch) {
    store_close(scratch->store);
    scratch->store = NULL;
}

void scratch_reopen(Scratch *scratch) {
    Error error;
    scratch_close(scratch);
    scratch->store = store_open(scratch->folder.data, &error);
    assert_non_null(scratch->store);
}

void scratch_execute(const Scratch *scratch, const char *sql) {
    sqlite3 *connection = NULL;
    assert_int_equal(sqlite3_open(scratch->file.data, &connection), SQLITE_OK);
    assert_int_equal(sqlite3_exec(connection, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(connection);
}

Buffer scratch_read_file(const char *path) {
    Buffer bytes = {0};
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    char block[4096];
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;) {
        buffer_add_bytes(&bytes, block, size);
    }
    fclose(file);
    return bytes;
}

void scratch_write_file(const char *path, const Buffer *bytes) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes->data, 1, bytes->length, file), bytes->length);
    assert_int_equal(fclose(file), 0);
}
