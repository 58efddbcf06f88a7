// Room codes, tokens and rejoin codes: drawn at random, in letters and digits that
// cannot be mistaken for one another.
#pragma once

#include "room/sha256.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// With the NUL. A character holds nearly five bits.
enum {
    ROOM_CODE_SIZE = 6,
    REJOIN_CODE_SIZE = 9,
    TOKEN_SIZE = 33,
    LEAST_SEED_LENGTH = 22,
};

// The two secrets that a member is told once.
typedef struct {
    char token[TOKEN_SIZE];
    char rejoin[REJOIN_CODE_SIZE];
} Keys;

// With a client's own random `seed`, a repeated request gets the same keys. It may be NULL.
Keys keys_new(const char *seed, uint32_t (*draw)(uint32_t bound));

void secret_draw(char *secret, size_t size, uint32_t (*draw)(uint32_t bound));

// Reads a code as a person types it: any case or width, with blanks or dashes. False if it is not
// exactly `size` long.
bool secret_read(char *secret, size_t size, const char *typed);
