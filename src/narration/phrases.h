// Plain typed talk, such as "我是预言家，4号查杀" or "I trust Ann; vote 7", as talk that bots
// follow. It reads both languages at once, and leaves alone what it is unsure of: questions and
// hearsay.
#pragma once

#include "rules/talk.h"

#include <stddef.h>

enum {
    PHRASES_MAX = 8
};

typedef struct {
    int seat;
    int seat_count;
    const char *const *names; // by seat; it or any name may be NULL
    bool by_night;            // to the pack, where naming a seat is pointing at it
} Speaker;

// Returns how many claims, reports, views and pointings were understood. None has a text.
size_t phrases_read(const char *text, const Speaker *speaker, Talk understood[static PHRASES_MAX]);
