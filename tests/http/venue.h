// A server on 127.0.0.1 with a scratch store, and plain HTTP requests to it. It runs either in this
// process, on a clock that only venue_wait moves, or as the real program.
#pragma once

#include "support/test.h"

#include "http/server.h"
#include "room/json_at.h"
#include "system/process.h"

#include <event2/event.h>
#include <event2/http.h>

typedef struct Phone Phone;

typedef struct {
    int status; // 0 if the connection was closed with no answer
    Buffer headers;
    Buffer text;
    json_t *json; // NULL if it is not JSON
} Reply;

typedef struct {
    Buffer folder;
    ServerOptions options;
    Server *server;
    Process *process;
    int port;
    struct event_base *base;
    struct evhttp_connection *connection;
    bool lets_bots_lag; // else each pump waits for them
    Reply reply;        // the latest
    Phone *phones;      // a list, for venue_close
    size_t traffic;     // rises with everything received
} Venue;

// The test's own fields of `options` are kept.
Venue *venue_open(ServerOptions options);
Venue *venue_open_stored(const char *sql_path); // on the store that this file's SQL makes
Venue *venue_open_program(void);
void venue_close(Venue *venue);

// Stops the server, the real program by kill -9, and starts it again on the same port.
void venue_restart(Venue *venue);

// Lets both sides work once.
void venue_pump(Venue *venue);

// Until all that has been sent has arrived.
void venue_settle(Venue *venue);

// Moves the clock on, in steps of at most a second.
void venue_wait(Venue *venue, Millis time);
Millis venue_now(void);

// `headers` are names and values, ended by NULL; it and `body` may be NULL. Returns the status.
int venue_request(Venue *venue, enum evhttp_cmd_type method, const char *path,
                  const char *const *headers, const char *body);
int venue_get(Venue *venue, const char *path, ...) __attribute__((format(printf, 2, 3)));

// Runs SQL on the store behind the server's back, as damage or another program would.
void venue_tamper(const Venue *venue, const char *sql);
