// The socket options and error codes that libevent leaves to each system.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Small messages leave at once, and the system holds little for a client that does not read. Where
// it can tell, a device that has vanished is given up after a minute, not a quarter of an hour.
void socket_make_prompt(intptr_t descriptor);

bool socket_error_is_busy_port(int error);

// This machine's host name, or "" if it has none.
void socket_machine_name(char *name, size_t size);
