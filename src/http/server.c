#include "http/server.h"

#include "base/memory.h"
#include "http/routes.h"
#include "http/stream.h"
#include "machine/services.h"
#include "system/clock.h"
#include "system/network.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SWEEP_MS = 500,
    SPARE_DESCRIPTORS = 64, // for the store, and for connections that are being refused
};

struct Server {
    Lang lang;
    Site site;
    struct event_base *base;
    struct evhttp *http;
    Connections *connections;
    Millis sweep_at;
    bool has_had_guests;
};

static void on_request(struct evhttp_request *http, void *context) {
    Server *server = context;
    Connection *connection = connections_find(server->connections, http);
    if (!connection) {
        evhttp_send_error(http, HTTP_SERVUNAVAIL, NULL);
        return;
    }
    connection_allow(connection, REQUEST_TIMEOUT_MS);
    server->has_had_guests |= !connection->peer->is_local;
    HttpRequest request = request_read(http, connection, server->lang);
    routes_answer(&server->site, &request);
}

static void on_wake(evutil_socket_t unused, short what, void *context) {
    (void)unused;
    (void)what;
    Server *server = context;
    Millis now = server->site.hall.services.now();
    bool sweeps = now >= server->sweep_at;
    if (sweeps) {
        server->sweep_at = now + SWEEP_MS;
        hall_sweep(&server->site.hall);
    }
    routes_flush(&server->site);
    if (sweeps) { // only now, since closing a connection frees a request that waits for its answer
        connections_sweep(server->connections);
    }
}

void server_step(Server *server, bool wait) {
    Site *site = &server->site;
    Millis due = site->hall.due < server->sweep_at ? site->hall.due : server->sweep_at;
    Millis delay = due - site->hall.services.now();
    if (delay <= 0) {
        event_active(site->wake, 0, 0);
    } else if (wait) {
        event_add(site->wake, &(struct timeval){(long)(delay / 1000), (int)(delay % 1000) * 1000});
    }
    event_base_loop(server->base, wait ? EVLOOP_ONCE : EVLOOP_NONBLOCK);
}

static void ignore_log(int severity, const char *message) {
    (void)severity;
    (void)message;
}

static bool start_listening(Server *server, const ServerOptions *options, Error *error) {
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
    Millis (*now)(void) = options->clock ? options->clock : clock_now_ms;
    server->lang = options->lang;
    server->base = base;
    server->http = http;
    server->site.allowed_hosts = options->allowed_hosts;
    server->site.wake = event_new(base, -1, 0, on_wake, server);
    server->site.hall.services = (RoomServices){.table = machine_services(options->store),
                                                .now = now,
                                                .club_season = options->club_season,
                                                .agents = options->agents,
                                                .agent_seconds = options->agent_seconds,
                                                .deliver = stream_deliver,
                                                .hang_up = stream_hang_up,
                                                .rig = options->rig};
    server->connections =
        connections_new(base, http, now, capacity < MAX_CONNECTIONS ? capacity : MAX_CONNECTIONS,
                        options->limit_local);
    evhttp_set_max_body_size(http, MAX_BODY_BYTES);
    evhttp_set_max_headers_size(http, MAX_HEADER_BYTES);
    evhttp_set_allowed_methods(http, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD | EVHTTP_REQ_POST |
                                         EVHTTP_REQ_OPTIONS);
    evhttp_set_gencb(http, on_request, server);
    bool has_workers = workers_open(&server->site.workers, &server->site.hall, base) ||
                       error_set(error, 0, "server.no_network", NULL);
    if (!has_workers || !start_listening(server, options, error)) {
        server_close(server);
        return NULL;
    }
    return server;
}

void server_close(Server *server) {
    hall_close(&server->site.hall);
    workers_close(&server->site.workers);
    evhttp_free(server->http);
    connections_free(server->connections);
    event_free(server->site.wake);
    event_base_free(server->base);
    free(server->site.receipts);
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

bool server_is_thinking(const Server *server) {
    return errands_count(server->site.workers.bots) > 0;
}

bool server_has_had_guests(const Server *server) {
    return server->has_had_guests;
}

bool server_take_trouble(Server *server, Error *error) {
    *error = server->site.hall.trouble;
    server->site.hall.trouble.key = NULL;
    return error->key != NULL;
}
