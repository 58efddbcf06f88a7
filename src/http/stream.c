#include "http/stream.h"

#include "base/memory.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <stdlib.h>
#include <string.h>

enum {
    HEARTBEAT_MS = 15 * 1000
};

typedef struct {
    HttpRequest request;
    Device *device;
    struct event *wake;
} Stream;

static void on_closed(void *listener) {
    Stream *stream = listener;
    // evhttp leaves the request of a client that has vanished for us to finish.
    if (!evhttp_request_get_connection(stream->request.http)) {
        evhttp_send_reply_end(stream->request.http);
    }
    device_close(stream->device);
    event_active(stream->wake, 0, 0);
    free(stream);
}

static void on_drained(struct evhttp_connection *http, void *context) {
    (void)http;
    Stream *stream = context;
    if (device_drained(stream->device)) {
        event_active(stream->wake, 0, 0);
    }
}

// Closes the connection instead, if its client has stopped reading.
static void send_event(Stream *stream, const char *data) {
    Connection *connection = stream->request.connection;
    struct bufferevent *socket = evhttp_connection_get_bufferevent(connection->http);
    if (evbuffer_get_length(bufferevent_get_output(socket)) > MAX_UNSENT_BYTES) {
        evhttp_connection_free(connection->http);
        return;
    }
    struct evbuffer *chunk = evhttp_request_get_output_buffer(stream->request.http);
    const char *const parts[] = {"data: ", data, "\n\n"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        evbuffer_add(chunk, parts[i], strlen(parts[i]));
    }
    evhttp_send_reply_chunk_with_cb(stream->request.http, chunk, on_drained, stream);
    connection_allow(connection, HEARTBEAT_MS);
}

static void on_silence(void *listener) {
    send_event(listener, "{}");
}

void stream_deliver(void *line, const Buffer *message) {
    send_event(line, message->data);
}

void stream_hang_up(void *line) {
    Stream *stream = line;
    stream->request.connection->listener = NULL;
    connection_allow(stream->request.connection, REQUEST_TIMEOUT_MS);
    evhttp_send_reply_end(stream->request.http);
    free(stream);
}

void stream_open(Room *room, const Member *member, const HttpRequest *request, json_t *links,
                 struct event *wake) {
    Stream *stream = memory_new(1, sizeof *stream);
    DeviceOptions options = {.lang = request->lang,
                             .after = request_query_number(request, "after", INT64_MAX),
                             .patches = request_query_number(request, "patch", 1),
                             .links = links,
                             .line = stream};
    *stream = (Stream){*request, device_open(room, member, options), wake};
    request->connection->listener = stream;
    request->connection->on_close = on_closed;
    request->connection->on_deadline = on_silence;
    reply_stream(request);
}
