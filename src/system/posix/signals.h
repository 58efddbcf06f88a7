// Inside src/system/posix: what the signal handlers must tidy up.
#pragma once

#include <stdbool.h>
#include <sys/types.h>

// Sets the handlers, once. A signal that the program was started to ignore stays ignored.
void signals_install(void);

// Process groups to kill when the program ends.
void signals_watch_group(pid_t group);
void signals_forget_group(pid_t group);

// Installs them with a function, safe in a handler, that undoes our changes to the terminal or
// makes them again.
void signals_guard_terminal(void (*apply_changes)(bool apply));
