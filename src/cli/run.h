// Runs a command line from its words to its exit status.
#pragma once

#include "cli/command.h"

// `words` follow the program's name and end with NULL. `context` becomes the call's.
Status cli_run(const char *const *words, void *context);

// Runs another command with this call's language, data folder and encoding, as the menu does.
Status cli_run_from(const Call *call, const char *const *words);
