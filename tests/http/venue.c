#include "http/venue.h"

#include "base/memory.h"
#include "http/phone.h"
#include "system/clock.h"
#include "system/files.h"
#include "system/interrupt.h"

#include <event2/buffer.h>
#include <event2/keyvalq_struct.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

enum {
    PATIENCE_MS = 60 * 1000,
    QUIET_ROUNDS = 3,
};

static const char *const ALLOWED_HOSTS[] = {"table.test", NULL};

static Millis fake_time; // global because the server's clock takes no argument

Millis venue_now(void) {
    return fake_time;
}

static void start_here(Venue *venue) {
    Error error;
    venue->options.store = store_open(venue->folder.data, &error);
    assert_non_null(venue->options.store);
    venue->options.host = "127.0.0.1";
    venue->options.allowed_hosts = ALLOWED_HOSTS;
    venue->options.port = venue->port;
    venue->options.clock = venue_now;
    venue->server = server_open(&venue->options, &error);
    assert_non_null(venue->server);
    venue->port = server_port(venue->server);
}

static void start_program(Venue *venue) {
    Buffer text = {0};
    buffer_printf(&text, "%d", venue->port);
    const char *words[] = {
        GAVEL_PROGRAM,  "serve",          "--host",       "127.0.0.1",        "--port",
        text.data,      "--lang",         "en",           "--data",           venue->folder.data,
        "--allow-host", ALLOWED_HOSTS[0], "--allow-host", "Second.test:8443", NULL};
    Error error;
    venue->process = process_start(&(ProcessSpec){.arguments = words}, &error);
    assert_non_null(venue->process);
    assert_int_equal(process_read_line(venue->process, &text, PATIENCE_MS), PROCESS_LINE);
    static const char START[] = "http://127.0.0.1:";
    assert_memory_equal(text.data, START, strlen(START));
    venue->port = (int)strtol(text.data + strlen(START), NULL, 10);
    buffer_free(&text);
}

static Venue *venue_new(void) {
    interrupt_ignore_closed_pipes();
    Venue *venue = memory_new(1, sizeof *venue);
    Error error;
    assert_true(folder_make_temporary(&venue->folder, &error));
    fake_time = 1000000;
    venue->base = event_base_new();
    return venue;
}

Venue *venue_open(ServerOptions options) {
    Venue *venue = venue_new();
    venue->options = options;
    start_here(venue);
    return venue;
}

Venue *venue_open_stored(const char *sql_path) {
    Venue *venue = venue_new();
    Buffer sql = {0};
    FILE *file = fopen(sql_path, "rb");
    assert_non_null(file);
    char block[4096];
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;) {
        buffer_add_bytes(&sql, block, size);
    }
    fclose(file);
    venue_tamper(venue, sql.data);
    buffer_free(&sql);
    start_here(venue);
    return venue;
}

Venue *venue_open_program(void) {
    Venue *venue = venue_new();
    start_program(venue);
    return venue;
}

static void hang_up(Venue *venue) {
    if (venue->connection) {
        evhttp_connection_free(venue->connection);
        venue->connection = NULL;
    }
}

static void stop(Venue *venue) {
    if (venue->server) {
        server_close(venue->server);
        store_close(venue->options.store);
    }
    process_free(venue->process);
    hang_up(venue);
}

void venue_restart(Venue *venue) {
    stop(venue);
    if (venue->server) {
        start_here(venue);
    } else {
        start_program(venue);
    }
}

static void reply_clear(Reply *reply) {
    buffer_free(&reply->headers);
    buffer_free(&reply->text);
    json_decref(reply->json);
    *reply = (Reply){0};
}

void venue_close(Venue *venue) {
    stop(venue);
    while (venue->phones) {
        Phone *phone = venue->phones;
        venue->phones = phone->next;
        phone_free(phone);
    }
    reply_clear(&venue->reply);
    event_base_free(venue->base);
    folder_remove(venue->folder.data);
    buffer_free(&venue->folder);
    free(venue);
}

void venue_pump(Venue *venue) {
    if (venue->server) {
        do {
            server_step(venue->server, false);
        } while (server_is_thinking(venue->server) && !venue->lets_bots_lag);
    } else {
        clock_sleep_ms(1);
    }
    event_base_loop(venue->base, EVLOOP_NONBLOCK);
}

void venue_settle(Venue *venue) {
    for (int quiet = 0; quiet < QUIET_ROUNDS;) {
        size_t before = venue->traffic;
        venue_pump(venue);
        quiet = venue->traffic == before ? quiet + 1 : 0;
    }
}

void venue_wait(Venue *venue, Millis time) {
    for (; time > 0; time -= 1000) {
        fake_time += time < 1000 ? time : 1000;
        venue_settle(venue);
    }
}

static void on_reply(struct evhttp_request *request, void *context) {
    Reply *reply = context;
    buffer_add(&reply->text, ""); // marks it as come
    if (!request) {
        return;
    }
    reply->status = evhttp_request_get_response_code(request);
    const struct evkeyval *header = evhttp_request_get_input_headers(request)->tqh_first;
    for (; header; header = header->next.tqe_next) {
        if (strcmp(header->key, "Date") != 0) {
            buffer_printf(&reply->headers, "%s: %s\n", header->key, header->value);
        }
    }
    struct evbuffer *body = evhttp_request_get_input_buffer(request);
    if (evbuffer_get_length(body) > 0) {
        buffer_add_bytes(&reply->text, evbuffer_pullup(body, -1), evbuffer_get_length(body));
    }
    reply->json = json_loads(reply->text.data, 0, NULL);
}

int venue_request(Venue *venue, enum evhttp_cmd_type method, const char *path,
                  const char *const *headers, const char *body) {
    reply_clear(&venue->reply);
    if (!venue->connection) {
        venue->connection =
            evhttp_connection_base_new(venue->base, NULL, "127.0.0.1", (ev_uint16_t)venue->port);
    }
    struct evhttp_request *request = evhttp_request_new(on_reply, &venue->reply);
    struct evkeyvalq *sent = evhttp_request_get_output_headers(request);
    for (; headers && *headers; headers += 2) {
        evhttp_add_header(sent, headers[0], headers[1]);
    }
    if (!evhttp_find_header(sent, "Host")) {
        evhttp_add_header(sent, "Host", "table.test");
    }
    if (body) {
        evbuffer_add(evhttp_request_get_output_buffer(request), body, strlen(body));
    }
    assert_int_equal(evhttp_make_request(venue->connection, request, method, path), 0);
    for (int64_t until = clock_now_ms() + PATIENCE_MS; !venue->reply.text.data;) {
        assert_true(clock_now_ms() < until);
        venue_pump(venue);
    }
    venue_settle(venue);
    return venue->reply.status;
}

int venue_get(Venue *venue, const char *path, ...) {
    char filled[256];
    va_list values;
    va_start(values, path);
    vsnprintf(filled, sizeof filled, path, values);
    va_end(values);
    return venue_request(venue, EVHTTP_REQ_GET, filled, NULL, NULL);
}

void venue_tamper(const Venue *venue, const char *sql) {
    Buffer path = {0};
    buffer_printf(&path, "%s/gavel.db", venue->folder.data);
    sqlite3 *database = NULL;
    assert_int_equal(sqlite3_open(path.data, &database), SQLITE_OK);
    assert_int_equal(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);
    buffer_free(&path);
}
