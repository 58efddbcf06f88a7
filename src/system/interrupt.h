// Ctrl-C, a closed terminal, a request to end, and a closed pipe on standard output.
// Each ends the program quietly, after restoring the console and ending any child processes.
#pragma once

#include <stdbool.h>

// From now on the first Ctrl-C, closed terminal or request to end only raises the flag below, and
// cuts short sleeps and waits. A second one ends the program.
void interrupt_catch(void);

bool interrupt_requested(void);

// Raises it as Ctrl-C would, to call off the waits of other threads.
void interrupt_raise(void);

// For a server, which must outlive whoever reads its standard output.
void interrupt_ignore_closed_pipes(void);
