// One call of a command: what was typed, parsed by the command's declaration.
#pragma once

#include "cli/command.h"
#include "text/catalog.h"
#include "text/encoding.h"

#include <stdint.h>

typedef struct {
    const CommandOption *option;
    const char *value; // "" for a flag, and for a value that was left out
} Setting;

struct Call {
    const Command *command; // NULL if none was named
    Lang lang;
    Encoding encoding;
    const char **operands;
    int operand_count;
    const char *const *program; // the words after "--", ended by NULL; NULL if there are none
    Setting *settings;
    int setting_count;
    void *context; // what the program's main passed on; NULL in gavel itself
};

// `words` follow the program's name and end with NULL. Free the call whether or not this works;
// its language is set either way.
bool call_parse(Call *call, const char *const *words, Error *error);
void call_free(Call *call);

// NULL, with a suggestion in the error, if there is no such command.
const Command *call_find_command(const char *name, Error *error);

bool call_has(const Call *call, const char *option);

// NULL if the option was not given; the last value if it was given twice.
const char *call_value(const Call *call, const char *option);

// The values of a repeated option, by index from 0; NULL after the last.
const char *call_value_at(const Call *call, const char *option, int index);

// These leave their result alone if the option was not given. On a bad value they tell the user
// and return false: `if (!call_number(call, "games", 1, 1000, &games)) return STATUS_FAILED;`
bool call_number(const Call *call, const char *option, long long min, long long max,
                 long long *number);
bool call_seed(const Call *call, uint64_t *seed); // --seed
// For a value declared as "first|second|third": which of them it is, from 0.
bool call_choice(const Call *call, const char *option, int *index);

// --threads, or else every core.
bool call_threads(const Call *call, int *threads);

// Tells the user, and returns false, if both options were given.
bool call_excludes(const Call *call, const char *option, const char *other);

// Appends the data folder: --data, else GAVEL_DATA, else the usual one. It may not exist yet.
bool call_data_folder(const Call *call, Buffer *path);
