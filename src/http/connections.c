#include "http/connections.h"

#include "base/memory.h"
#include "system/sockets.h"

#include <event2/bufferevent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BUCKETS = 2039,
    GRACE_CONNECTIONS = 16, // over a limit, this many are told why; the rest are just closed
    GRACE_MS = 2000,
};

struct Connections {
    Millis (*now)(void);
    int capacity;
    bool limit_local;
    int count;
    Connection *buckets[BUCKETS];
    Peer *peers;
    struct event *adoption;
    struct bufferevent **accepted; // but not yet adopted
    size_t accepted_count;
    size_t accepted_capacity;
};

static Connection **slot_of(Connections *all, const struct evhttp_connection *http) {
    Connection **slot = &all->buckets[(uintptr_t)http % BUCKETS];
    while (*slot && (*slot)->http != http) {
        slot = &(*slot)->next;
    }
    return slot;
}

static Peer *peer_of(Connections *all, struct evhttp_connection *http) {
    char *address = NULL;
    ev_uint16_t port = 0;
    evhttp_connection_get_peer(http, &address, &port);
    for (Peer *peer = all->peers; peer; peer = peer->next) {
        if (strncmp(peer->address, address, ADDRESS_SIZE - 1) == 0) {
            return peer;
        }
    }
    Peer *peer = memory_new(1, sizeof *peer);
    snprintf(peer->address, sizeof peer->address, "%s", address);
    peer->is_local = strcmp(address, "127.0.0.1") == 0 || strcmp(address, "::1") == 0;
    peer->caller.trusted = peer->is_local && !all->limit_local;
    peer->next = all->peers;
    all->peers = peer;
    return peer;
}

static void on_closed(struct evhttp_connection *http, void *context) {
    Connection *connection = context;
    if (connection->listener) {
        connection->on_close(connection->listener);
    }
    *slot_of(connection->all, http) = connection->next;
    connection->all->count--;
    connection->peer->connections--;
    free(connection);
}

// How many connections one more would put `peer`, or the server, over its limit.
static int excess_with(const Connections *all, const Peer *peer) {
    int total = all->count + 1 - all->capacity;
    if (peer->caller.trusted) {
        return total;
    }
    int own = peer->connections + 1 - MAX_CONNECTIONS_PER_ADDRESS;
    return own > total ? own : total;
}

static void adopt(Connections *all, struct evhttp_connection *http) {
    Peer *peer = peer_of(all, http);
    int excess = excess_with(all, peer);
    if (excess > GRACE_CONNECTIONS) {
        evhttp_connection_free(http);
        return;
    }
    Connection *connection = memory_new(1, sizeof *connection);
    *connection = (Connection){
        .http = http,
        .peer = peer,
        .over_limit = excess > 0,
        .deadline = all->now() + (excess > 0 ? GRACE_MS : REQUEST_TIMEOUT_MS),
        .all = all,
    };
    *slot_of(all, http) = connection;
    all->count++;
    peer->connections++;
    evhttp_connection_set_closecb(http, on_closed, connection);
}

// libevent 2.1 has no callback for a new connection. But it asks us for the bufferevent, and makes
// the connection that bufferevent's callback argument, so we look there before anything is read.
static void adopt_accepted(evutil_socket_t unused, short what, void *context) {
    (void)unused;
    (void)what;
    Connections *all = context;
    for (size_t i = 0; i < all->accepted_count; i++) {
        void *http = NULL;
        bufferevent_getcb(all->accepted[i], NULL, NULL, NULL, &http);
        if (http) {
            socket_make_prompt(bufferevent_getfd(all->accepted[i]));
            adopt(all, http);
        }
        bufferevent_decref(all->accepted[i]);
    }
    all->accepted_count = 0;
}

static struct bufferevent *on_accepted(struct event_base *base, void *context) {
    Connections *all = context;
    struct bufferevent *socket = bufferevent_socket_new(base, -1, 0);
    if (!socket) {
        return NULL;
    }
    // evhttp would otherwise hoard whatever a client sends while its reply is under way.
    bufferevent_setwatermark(socket, EV_READ, 0, MAX_HEADER_BYTES + MAX_BODY_BYTES);
    bufferevent_incref(socket);
    all->accepted = memory_grow(all->accepted, &all->accepted_capacity, all->accepted_count + 1,
                                sizeof(struct bufferevent *));
    all->accepted[all->accepted_count++] = socket;
    event_active(all->adoption, 0, 0);
    return socket;
}

Connections *connections_new(struct event_base *base, struct evhttp *http, Millis (*now)(void),
                             int capacity, bool limit_local) {
    Connections *all = memory_new(1, sizeof *all);
    all->now = now;
    all->capacity = capacity;
    all->limit_local = limit_local;
    all->adoption = event_new(base, -1, 0, adopt_accepted, all);
    evhttp_set_bevcb(http, on_accepted, all);
    return all;
}

void connections_free(Connections *connections) {
    for (size_t i = 0; i < connections->accepted_count; i++) {
        bufferevent_decref(connections->accepted[i]);
    }
    while (connections->peers) {
        Peer *peer = connections->peers;
        connections->peers = peer->next;
        free(peer);
    }
    event_free(connections->adoption);
    free(connections->accepted);
    free(connections);
}

Connection *connections_find(Connections *connections, struct evhttp_request *request) {
    return *slot_of(connections, evhttp_request_get_connection(request));
}

bool connection_is_in_the_way(const Connection *connection) {
    return connection->all->count > connection->all->capacity / 3;
}

void connection_allow(Connection *connection, Millis time) {
    connection->deadline = connection->all->now() + time;
}

static bool peer_is_quiet(const Peer *peer, int64_t now) {
    return peer->connections == 0 && peer->requests.full_at <= now &&
           peer->caller.new_rooms.full_at <= now && peer->caller.wrong_codes.full_at <= now;
}

void connections_sweep(Connections *connections) {
    int64_t now = connections->now();
    for (int i = 0; i < BUCKETS; i++) {
        for (Connection *next = connections->buckets[i]; next;) {
            Connection *connection = next;
            next = connection->next;
            if (connection->deadline <= now && connection->listener) {
                connection->on_deadline(connection->listener);
            } else if (connection->deadline <= now) {
                evhttp_connection_free(connection->http);
            }
        }
    }
    for (Peer **slot = &connections->peers; *slot;) {
        Peer *peer = *slot;
        if (peer_is_quiet(peer, now)) {
            *slot = peer->next;
            free(peer);
        } else {
            slot = &peer->next;
        }
    }
}
