// What a server needs of the system.
#pragma once

#include <stddef.h>

enum {
    NETWORK_MAX_ADDRESSES = 16,
    NETWORK_MAX_FILES = 10240, // the most that macOS grants
};

typedef struct {
    char text[16];    // IPv4, dotted
    char adapter[64]; // the system's name for it: "wlan0"
} NetworkAddress;

// Call before using sockets. Raises the limit on open files, and returns how many there may be.
int network_start(void);

// This machine's addresses, loopback aside. The one that phones most likely reach comes first.
size_t network_addresses(NetworkAddress addresses[static NETWORK_MAX_ADDRESSES]);
