// The listening socket, and why there cannot be one.
#pragma once

#include "base/error.h"

#include <event2/listener.h>

typedef struct {
    char host[256]; // as it was asked for
    int port;
} Listening;

// Listens on the port, or if it is busy on one of the `spare_ports` after it, and notes which.
// NULL on failure.
struct evconnlistener *listener_open(struct event_base *base, Listening *listening, int spare_ports,
                                     Error *error);
