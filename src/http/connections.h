// The connections of an evhttp, which keeps no count and no deadline of its own, and what each
// client address may still ask for.
#pragma once

#include "room/reception.h"

#include <event2/event.h>
#include <event2/http.h>

// docs/api.md states each limit.
enum {
    MAX_BODY_BYTES = 64 * 1024, // the longest speech, with every character escaped
    MAX_HEADER_BYTES = 16 * 1024,
    MAX_UNSENT_BYTES = 256 * 1024,
    MAX_CONNECTIONS = 9600,
    MAX_CONNECTIONS_PER_ADDRESS = 256,
    MAX_WAITING_REVIEWS = 64,
    REQUEST_TIMEOUT_MS = 60 * 1000,
    ADDRESS_SIZE = 48,
};

#define REQUEST_RATE ((RateLimit){600, 10}) // of one address

typedef struct Peer Peer;
struct Peer {
    char address[ADDRESS_SIZE];
    bool is_local; // this machine
    int connections;
    Allowance requests;
    Caller caller; // if it is trusted, it is spared the limits here too
    Peer *next;
};

typedef struct Connection Connection;
struct Connection {
    struct evhttp_connection *http;
    Peer *peer;
    bool over_limit;  // its request is to be refused
    int64_t deadline; // then it is closed, unless it has a listener
    void *listener;   // what it carries, if that is a stream
    void (*on_close)(void *listener);
    void (*on_deadline)(void *listener);
    struct Connections *all;
    Connection *next;
};

typedef struct Connections Connections;

// Unless `limit_local`, this machine's own address is trusted.
Connections *connections_new(struct event_base *base, struct evhttp *http, Millis (*now)(void),
                             int capacity, bool limit_local);

// Call it after evhttp_free.
void connections_free(Connections *connections);

Connection *connections_find(Connections *connections, struct evhttp_request *request);

// Whether its place is wanted for a stream, so that it should not wait for another request.
bool connection_is_in_the_way(const Connection *connection);

// Sets the deadline to so long from now.
void connection_allow(Connection *connection, Millis time);

// Sees to the overdue, and forgets addresses that have gone quiet.
void connections_sweep(Connections *connections);
