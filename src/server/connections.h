// The connections of an evhttp, which keeps no count and no deadline of its own, and what each
// client address may still ask for.
#pragma once

#include "server/limits.h"

#include <event2/event.h>
#include <event2/http.h>

enum {
    ADDRESS_SIZE = 48
};

typedef struct Peer Peer;
struct Peer {
    char address[ADDRESS_SIZE];
    bool is_local; // this machine
    int connections;
    Allowance requests;
    Allowance new_rooms;
    Allowance wrong_codes;
    Peer *next;
};

typedef struct Connection Connection;
struct Connection {
    struct evhttp_connection *http;
    Peer *peer;
    bool over_limit;  // its request is to be refused
    int64_t deadline; // for its next request; INT64_MAX while it carries a stream
    void (*on_close)(void *listener);
    void *listener;
    struct Connections *all;
    Connection *next;
};

typedef struct Connections Connections;

// `now` is the server's clock. Unless `limit_local`, this machine's own address has no cap.
Connections *connections_new(struct event_base *base, struct evhttp *http, const int64_t *now,
                             int capacity, bool limit_local);

// Call it after evhttp_free.
void connections_free(Connections *connections);

Connection *connections_find(Connections *connections, struct evhttp_request *request);

// Closes the overdue, and forgets addresses that have gone quiet.
void connections_sweep(Connections *connections);
