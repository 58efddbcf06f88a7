#include "server/stream.h"

#include "base/memory.h"
#include "server/mirror.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <stdlib.h>
#include <string.h>

enum {
    HEARTBEAT_MS = 15 * 1000
};

struct Stream {
    Stream *next; // the next older one
    Room *room;
    Request request;
    struct event *wake;
    int member;
    char token_hash[SHA256_HEX_SIZE];
    json_t *links; // until the first message
    Mirror mirror;
    Millis sent_at;
};

static void wake(Stream *stream) {
    stream->room->touched = true;
    event_active(stream->wake, 0, 0);
}

static void stream_free(Stream *stream) {
    Stream **link = &stream->room->streams;
    while (*link != stream) {
        link = &(*link)->next;
    }
    *link = stream->next;
    json_decref(stream->links);
    mirror_free(&stream->mirror);
    free(stream);
}

static void on_closed(void *listener) {
    Stream *stream = listener;
    // evhttp leaves the request of a client that has vanished for us to finish.
    if (!evhttp_request_get_connection(stream->request.http)) {
        evhttp_send_reply_end(stream->request.http);
    }
    wake(stream);
    stream_free(stream);
}

static void on_drained(struct evhttp_connection *http, void *context) {
    (void)http;
    Stream *stream = context;
    if (stream->mirror.log_has_more) {
        wake(stream);
    }
}

static void stream_end(Stream *stream) {
    Connection *connection = stream->request.connection;
    connection->on_close = NULL;
    connection->deadline = stream->sent_at + REQUEST_TIMEOUT_MS;
    evhttp_send_reply_end(stream->request.http);
    stream_free(stream);
}

void streams_end(Room *room) {
    while (room->streams) {
        stream_end(room->streams);
    }
}

void stream_open(Room *room, const Member *member, const Request *request, json_t *links,
                 struct event *wake_event) {
    Stream *stream = memory_new(1, sizeof *stream);
    *stream =
        (Stream){.next = room->streams,
                 .room = room,
                 .request = *request,
                 .wake = wake_event,
                 .member = member->id,
                 .links = links,
                 .mirror = {.lang = request->lang, .after = request_query_id(request, "after")},
                 .sent_at = room->active_at};
    memcpy(stream->token_hash, member->token_hash, sizeof stream->token_hash);
    room->streams = stream;
    request->connection->deadline = NEVER;
    request->connection->on_close = on_closed;
    request->connection->listener = stream;
    reply_stream(request);
    wake(stream);

    int count = 0;
    for (Stream *next = room->streams; next;) {
        Stream *older = next;
        next = older->next;
        if (older->member == member->id && ++count > MAX_STREAMS_PER_MEMBER) {
            stream_end(older);
        }
    }
}

bool member_is_connected(const Room *room, int id) {
    const Stream *stream = room->streams;
    while (stream && stream->member != id) {
        stream = stream->next;
    }
    return stream != NULL;
}

static size_t unsent_bytes(const Stream *stream) {
    struct bufferevent *socket =
        evhttp_connection_get_bufferevent(stream->request.connection->http);
    return evbuffer_get_length(bufferevent_get_output(socket));
}

// Frees the stream if its client has stopped reading.
static void send_message(Stream *stream, const char *sections, Millis now) {
    if (unsent_bytes(stream) > MAX_UNSENT_BYTES) {
        evhttp_connection_free(stream->request.connection->http);
        return;
    }
    struct evbuffer *chunk = evhttp_request_get_output_buffer(stream->request.http);
    const char *const parts[] = {"data: {", sections, "}\n\n"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        evbuffer_add(chunk, parts[i], strlen(parts[i]));
    }
    evhttp_send_reply_chunk_with_cb(stream->request.http, chunk, on_drained, stream);
    stream->sent_at = now;
}

void streams_keep_alive(Room *room, Millis now) {
    for (Stream *next = room->streams; next;) {
        Stream *stream = next;
        next = stream->next;
        if (!stream->links && now - stream->sent_at >= HEARTBEAT_MS) {
            send_message(stream, "", now);
        }
    }
}

static void publish(Stream *stream, Edition *edition) {
    Buffer message = {0};
    mirror_update(&message, &stream->mirror, edition, room_member(stream->room, stream->member),
                  unsent_bytes(stream) == 0);
    if (stream->links) {
        message_add(&message, "links", stream->links);
        stream->links = NULL;
    }
    if (message.length > 0) {
        send_message(stream, message.data + strlen(","), edition->now);
    }
    buffer_free(&message);
}

static void end_revoked(Room *room) {
    for (Stream *next = room->streams; next;) {
        Stream *stream = next;
        next = stream->next;
        const Member *member = room_member(room, stream->member);
        if (!member || strcmp(member->token_hash, stream->token_hash) != 0) {
            stream_end(stream);
        }
    }
}

void streams_publish(Room *room, Millis now) {
    end_revoked(room);
    uint64_t connected = 0;
    for (int i = 0; i < room->state.member_count; i++) {
        connected |= (uint64_t)member_is_connected(room, room->state.members[i].id) << i;
    }
    Edition edition = edition_new(room, connected, now);
    for (Stream *next = room->streams; next;) {
        Stream *stream = next;
        next = stream->next;
        publish(stream, &edition);
    }
    edition_free(&edition);
}
