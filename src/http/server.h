// Rooms for phones, over HTTP, on one event loop. docs/api.md describes what it serves.
#pragma once

#include "room/services.h"

#include <jansson.h>

typedef struct {
    Store *store; // borrowed
    const char *host;
    int port;        // 0 for any free one
    int spare_ports; // how many of the following ports to try if it is busy
    Lang lang;       // of requests that name none

    // Names to answer to besides this machine's own. Borrowed; NULL, or ended by NULL.
    const char *const *allowed_hosts;

    const AgentOffer *agents; // as for RoomServices; borrowed
    int agent_seconds;
    const char *club_season; // likewise

    // For tests; each may be left zero.
    Millis (*clock)(void);
    void (*rig)(TableConfig *config); // changes each game before its deal
    bool limit_local;                 // holds this machine's address to the limits of any other
} ServerOptions;

typedef struct Server Server;

// Takes the store's rooms and starts listening. NULL on failure.
Server *server_open(const ServerOptions *options, Error *error);
void server_close(Server *server);

int server_port(const Server *server);

// "http://HOST:PORT/", best first and never empty. A new reference.
json_t *server_links(const Server *server);

// Serves whatever has arrived or is due. With `wait` it first waits for that, at most half a
// second.
void server_step(Server *server, bool wait);

// Whether a bot is at work, for a test whose clock must stand still meanwhile.
bool server_is_thinking(const Server *server);

// Whether a request has come from another device.
bool server_has_had_guests(const Server *server);

// True, with the cause, if a save has failed since the last call.
bool server_take_trouble(Server *server, Error *error);
