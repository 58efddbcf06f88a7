// A store in a temporary folder, as a cmocka fixture.
#pragma once

#include "store/store.h"

typedef struct {
    Buffer folder;
    Buffer file;
    Store *store;
} Scratch;

// `*state` is a Scratch with an open store.
int scratch_set_up(void **state);
int scratch_tear_down(void **state);

#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_set_up, scratch_tear_down)

void scratch_close(Scratch *scratch);
void scratch_reopen(Scratch *scratch);

// Runs SQL on the file behind the store's back.
void scratch_execute(const Scratch *scratch, const char *sql);

Buffer scratch_read_file(const char *path);
void scratch_write_file(const char *path, const Buffer *bytes);
