#include "server/server.h"

#include "base/memory.h"
#include "server/routes.h"
#include "system/clock.h"
#include "system/network.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SWEEP_MS = 500,
    SPARE_DESCRIPTORS = 64, // for the store, and for connections that are being refused
};

struct Server {
    ServerOptions options;
    Site site;
    struct event_base *base;
    struct evhttp *http;
    Connections *connections;
    Millis sweep_at;
    Millis flush_at;
    bool has_had_guests;
};

static Millis read_clock(Server *server) {
    return server->site.hall.now = server->options.clock ? server->options.clock() : clock_now_ms();
}

static void on_request(struct evhttp_request *http, void *context) {
    Server *server = context;
    Connection *connection = connections_find(server->connections, http);
    if (!connection) {
        evhttp_send_error(http, HTTP_SERVUNAVAIL, NULL);
        return;
    }
    connection->deadline = read_clock(server) + REQUEST_TIMEOUT_MS;
    server->has_had_guests |= !connection->peer->is_local;
    Request request = request_read(http, connection, server->options.lang);
    routes_answer(&server->site, &request);
}

// A request activates this behind the others that came with it, so they share one sync.
static void on_wake(evutil_socket_t unused, short what, void *context) {
    (void)unused;
    (void)what;
    Server *server = context;
    Hall *hall = &server->site.hall;
    read_clock(server);
    Millis due = hall_flush(hall);
    if (hall->now >= server->sweep_at) {
        server->sweep_at = hall->now + SWEEP_MS;
        hall_sweep(hall);
        connections_sweep(server->connections);
    }
    server->flush_at = due < server->sweep_at ? due : server->sweep_at;
}

void server_step(Server *server, bool wait) {
    struct event *wake = server->site.hall.wake;
    Millis delay = server->flush_at - read_clock(server);
    if (delay <= 0) {
        event_active(wake, 0, 0);
    } else if (wait) {
        event_add(wake, &(struct timeval){(long)(delay / 1000), (int)(delay % 1000) * 1000});
    }
    event_base_loop(server->base, wait ? EVLOOP_ONCE : EVLOOP_NONBLOCK);
}

static void ignore_log(int severity, const char *message) {
    (void)severity;
    (void)message;
}

static bool start_listening(Server *server, Error *error) {
    const ServerOptions *options = &server->options;
    Listening *listening = &server->site.listening;
    snprintf(listening->host, sizeof listening->host, "%s", options->host);
    listening->port = options->port;
    struct evconnlistener *listener =
        listener_open(server->base, listening, options->spare_ports, error);
    return listener && evhttp_bind_listener(server->http, listener);
}

Server *server_open(const ServerOptions *options, Error *error) {
    if (!store_lock_rooms(options->store, error)) {
        return NULL;
    }
    int files = network_start();
    int game_locks = files / 4 < MAX_ROOMS ? files / 4 : MAX_ROOMS;
    int capacity = files - game_locks - SPARE_DESCRIPTORS;
    event_set_log_callback(ignore_log); // its warnings are in English, and can quote a request
    struct event_base *base = event_base_new();
    struct evhttp *http = base ? evhttp_new(base) : NULL;
    if (!http) {
        error_set(error, 0, "server.no_network", NULL);
        return NULL;
    }
    Server *server = memory_new(1, sizeof *server);
    server->options = *options;
    server->base = base;
    server->http = http;
    server->site.limit_local = options->limit_local;
    server->site.allowed_hosts = options->allowed_hosts;
    server->site.rig = options->rig;
    Hall *hall = &server->site.hall;
    hall->store = options->store;
    hall->forecaster = forecaster_new();
    hall->wake = event_new(base, -1, 0, on_wake, server);
    server->connections = connections_new(base, http, &hall->now,
                                          capacity < MAX_CONNECTIONS ? capacity : MAX_CONNECTIONS,
                                          options->limit_local);
    evhttp_set_max_body_size(http, MAX_BODY_BYTES);
    evhttp_set_max_headers_size(http, MAX_HEADER_BYTES);
    evhttp_set_allowed_methods(http, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD | EVHTTP_REQ_POST |
                                         EVHTTP_REQ_OPTIONS);
    evhttp_set_gencb(http, on_request, server);
    if (!start_listening(server, error)) {
        server_close(server);
        return NULL;
    }
    return server;
}

void server_close(Server *server) {
    Hall *hall = &server->site.hall;
    hall_close(hall);
    evhttp_free(server->http);
    connections_free(server->connections);
    event_free(hall->wake);
    event_base_free(server->base);
    forecaster_free(hall->forecaster);
    for (Lang lang = 0; lang < LANG_COUNT; lang++) {
        buffer_free(&server->site.catalogs[lang]);
    }
    free(server);
}

int server_port(const Server *server) {
    return server->site.listening.port;
}

json_t *server_links(const Server *server) {
    return links_to_server(&server->site.listening);
}

bool server_has_had_guests(const Server *server) {
    return server->has_had_guests;
}

bool server_take_trouble(Server *server, Error *error) {
    *error = server->site.hall.trouble;
    server->site.hall.trouble.key = NULL;
    return error->key != NULL;
}
