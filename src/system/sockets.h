// The socket options and error codes that libevent leaves to each system.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Small messages leave at once. Where the system can tell, a device that has vanished from the
// network is given up after a minute rather than a quarter of an hour.
void socket_make_prompt(intptr_t descriptor);

bool socket_error_is_busy_port(int error);
