#include "http/listener.h"

#include "system/sockets.h"

#include <event2/util.h>
#include <stdio.h>
#include <string.h>

enum {
    BACKLOG = 4096, // after a restart every phone comes back at once
};

// A port is at the same place in an IPv4 and an IPv6 address, with its high byte first.
static int bound_port(struct evconnlistener *listener) {
    struct sockaddr_storage address = {0};
    ev_socklen_t size = sizeof address;
    getsockname(evconnlistener_get_fd(listener), (struct sockaddr *)&address, &size);
    const unsigned char *bytes = (const unsigned char *)&((struct sockaddr_in *)&address)->sin_port;
    return bytes[0] << 8 | bytes[1];
}

// Not evconnlistener_new_bind: that closes a socket that fails, which on Windows clears the cause.
static struct evconnlistener *listen_at(struct event_base *base,
                                        const struct evutil_addrinfo *address, int *cause) {
    evutil_socket_t descriptor = (evutil_socket_t)socket(address->ai_family, SOCK_STREAM, 0);
    if (descriptor == -1) {
        *cause = EVUTIL_SOCKET_ERROR();
        return NULL;
    }
    struct evconnlistener *listener = NULL;
    setsockopt(descriptor, SOL_SOCKET, SO_KEEPALIVE, (const char *)&(int){1}, sizeof(int));
    if (evutil_make_socket_nonblocking(descriptor) == 0 &&
        evutil_make_socket_closeonexec(descriptor) == 0 &&
        evutil_make_listen_socket_reuseable(descriptor) == 0 &&
        bind(descriptor, address->ai_addr, (int)address->ai_addrlen) == 0) {
        listener = evconnlistener_new(
            base, NULL, NULL, LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC, BACKLOG, descriptor);
    }
    if (!listener) {
        *cause = EVUTIL_SOCKET_ERROR();
        evutil_closesocket(descriptor);
    }
    return listener;
}

static struct evconnlistener *try_port(struct event_base *base, const char *host, int port,
                                       bool *busy, Error *error) {
    char service[16];
    snprintf(service, sizeof service, "%d", port);
    struct evutil_addrinfo hints = {
        .ai_family = strchr(host, ':') ? AF_INET6 : AF_INET,
        .ai_socktype = SOCK_STREAM,
        .ai_flags = EVUTIL_AI_PASSIVE,
    };
    struct evutil_addrinfo *address = NULL;
    *busy = false;
    if (evutil_getaddrinfo(host, service, &hints, &address) != 0) {
        error_set(error, 0, "server.bad_host", ARGS(TEXT_ARG("host", host)));
        return NULL;
    }
    int cause = 0;
    struct evconnlistener *listener = listen_at(base, address, &cause);
    evutil_freeaddrinfo(address);
    if (!listener) {
        *busy = socket_error_is_busy_port(cause);
        error_set(error, 0, *busy ? "server.busy_port" : "server.cannot_listen",
                  ARGS(TEXT_ARG("host", host), NUMBER_ARG("port", port),
                       TEXT_ARG("cause", evutil_socket_error_to_string(cause))));
    }
    return listener;
}

struct evconnlistener *listener_open(struct event_base *base, Listening *listening, int spare_ports,
                                     Error *error) {
    struct evconnlistener *listener = NULL;
    bool busy = true;
    for (int i = 0; !listener && busy && i <= spare_ports; i++) {
        listener = try_port(base, listening->host, listening->port + i, &busy, error);
    }
    if (listener) {
        listening->port = bound_port(listener);
    }
    return listener;
}
