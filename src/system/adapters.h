// Inside src/system: the system's network adapters, which network.c puts in order.
#pragma once

#include "system/network.h"

// The IPv4 addresses of those that are up, loopback aside. Returns how many fitted.
size_t adapters_list(NetworkAddress *addresses, size_t capacity);

// Copies those of `all` that phones most likely reach, best first. Returns how many.
size_t adapters_best_first(const NetworkAddress *all, size_t found,
                           NetworkAddress addresses[static NETWORK_MAX_ADDRESSES]);
