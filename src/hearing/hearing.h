// Plain typed talk, such as "我是预言家，4号查杀" or "I trust Ann; vote 7", as talk that bots
// follow. It reads both languages at once, and when in doubt hears less. See docs/hearing.md.
#pragma once

#include "hearing/speaker.h"
#include "rules/talk.h"

#include <stddef.h>

enum {
    HEARING_MAX = 24
};

// Returns how many pieces of talk were understood: a claim first, and the rest as they were said.
// None has a text. Safe to call from any thread.
size_t hearing_read(const char *text, const Speaker *speaker, Talk heard[static HEARING_MAX]);

// The same with other weights, for the tool that fits them.
size_t hearing_read_with(const uint8_t *weights, const char *text, const Speaker *speaker,
                         Talk heard[static HEARING_MAX]);
