#include "server/stream.h"

#include "agents/json.h"
#include "base/memory.h"
#include "server/show.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <stdlib.h>
#include <string.h>

enum {
    HEARTBEAT_MS = 15 * 1000
};

// Those that are sent again when their text changes.
typedef enum {
    SECTION_ROOM,
    SECTION_SETUP,
    SECTION_NOTICES,
    SECTION_YOU,
    SECTION_GAME,
    SECTION_DECISION,
    SECTION_CLOCK,
    SECTION_COUNT,
    COMMON_SECTIONS = SECTION_YOU,
} Section;

static const char *const SECTION_KEYS[SECTION_COUNT] = {"room", "setup",    "notices", "you",
                                                        "game", "decision", "clock"};

struct Stream {
    Stream *next; // the next older one
    Room *room;
    Request request;
    struct event *wake;
    int member;
    char token_hash[SHA256_HEX_SIZE];
    json_t *links; // until the first message
    Reader reader;
    uint64_t revision;
    uint64_t sent[SECTION_COUNT]; // a hash of each
    Millis sent_at;
    bool has_more;
};

// What all who read one language are sent, worked out once.
typedef struct {
    Buffer texts[COMMON_SECTIONS];
    uint64_t hashes[COMMON_SECTIONS];
    json_t *end;
} Common;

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
    reader_clear(&stream->reader);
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
    if (stream->has_more) {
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
    *stream = (Stream){.next = room->streams,
                       .room = room,
                       .request = *request,
                       .wake = wake_event,
                       .member = member->id,
                       .links = links,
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
    evbuffer_add_printf(chunk, "data: {%s}\n\n", sections);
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

// FNV-1a.
static uint64_t hash_of(const void *bytes, size_t size) {
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3U;
    }
    return hash;
}

// Appends `,"key":value`, and releases the value.
static void add_section(Buffer *message, const char *key, json_t *value) {
    buffer_printf(message, ",\"%s\":", key);
    buffer_add_json_line(message, value);
    buffer_truncate(message, message->length - 1);
}

static bool is_news(Stream *stream, Section section, uint64_t hash) {
    bool differs = stream->sent[section] != hash;
    stream->sent[section] = hash;
    return differs;
}

static void add_if_changed(Buffer *message, Stream *stream, Section section, json_t *value) {
    size_t start = message->length;
    add_section(message, SECTION_KEYS[section], value);
    if (!is_news(stream, section, hash_of(message->data + start, message->length - start))) {
        buffer_truncate(message, start);
    }
}

static void add_clock(Buffer *message, Stream *stream, const TableStatus *status, Millis now) {
    Millis clock[3] = {0};
    if (status->clock_length > 0) {
        clock[0] = status->clock_length;
        clock[1] = status->clock_ends;
        clock[2] = status->paused;
    }
    if (is_news(stream, SECTION_CLOCK, hash_of(clock, sizeof clock))) {
        add_section(message, SECTION_KEYS[SECTION_CLOCK], show_clock(status, now));
    }
}

static void add_lobby(Buffer *message, Stream *stream, Millis now) {
    add_if_changed(message, stream, SECTION_GAME, json_null());
    add_if_changed(message, stream, SECTION_DECISION, json_null());
    add_clock(message, stream, &(TableStatus){0}, now);
    if (stream->links || stream->reader.game) {
        add_section(message, "log", json_pack("{si s[]}", "from", 0, "lines"));
    }
    reader_clear(&stream->reader);
    stream->has_more = false;
}

static void add_game(Buffer *message, Stream *stream, int viewer, json_t *end, Millis now) {
    const Room *room = stream->room;
    Reader *reader = &stream->reader;
    uint64_t revision = table_revision(room->table, viewer);
    if (revision != stream->revision || viewer == VIEWER_JUDGE ||
        !reader_follows(reader, room, viewer)) {
        stream->revision = revision;
        json_t *speak = reader_catch_up(reader, room, viewer, stream->request.lang);
        add_if_changed(message, stream, SECTION_GAME, show_game(room, reader, end));
        add_if_changed(message, stream, SECTION_DECISION, show_decision(room, reader));
        if (json_array_size(speak) > 0) {
            add_section(message, "speak", json_incref(speak));
        }
        json_decref(speak);
    }
    add_clock(message, stream, table_status(room->table), now);
    // A long log goes a page at a time, each when the last has left.
    bool must_wait = stream->has_more && reader->log_begun && unsent_bytes(stream) > 0;
    json_t *log = must_wait ? NULL : reader_log(reader, room, &stream->has_more);
    if (log) {
        add_section(message, "log", log);
    }
}

static void publish(Stream *stream, const Member *member, const Common *common, Millis now) {
    const Room *room = stream->room;
    Buffer message = {0};
    for (Section section = 0; section < COMMON_SECTIONS; section++) {
        if (is_news(stream, section, common->hashes[section])) {
            buffer_add(&message, common->texts[section].data);
        }
    }
    add_if_changed(&message, stream, SECTION_YOU, show_you(room, member, now));
    if (room_phase(room) == PHASE_LOBBY) {
        add_lobby(&message, stream, now);
    } else {
        add_game(&message, stream, room_viewer(room, member), common->end, now);
    }
    if (stream->links) {
        add_section(&message, "links", stream->links);
        stream->links = NULL;
    }
    if (message.length > 0) {
        send_message(stream, message.data + strlen(","), now);
    }
    buffer_free(&message);
}

static void prepare(Common *common, const Room *room, Lang lang) {
    uint64_t connected = 0;
    for (int i = 0; i < room->state.member_count; i++) {
        connected |= (uint64_t)member_is_connected(room, room->state.members[i].id) << i;
    }
    json_t *values[COMMON_SECTIONS] = {
        [SECTION_ROOM] = show_room(room, connected, lang),
        [SECTION_SETUP] = show_setup(room, lang),
        [SECTION_NOTICES] = show_notices(room, lang),
    };
    for (Section section = 0; section < COMMON_SECTIONS; section++) {
        Buffer *text = &common->texts[section];
        add_section(text, SECTION_KEYS[section], values[section]);
        common->hashes[section] = hash_of(text->data, text->length);
    }
    common->end = show_end(room, lang);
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
    Common commons[LANG_COUNT] = {0};
    for (Stream *next = room->streams; next;) {
        Stream *stream = next;
        next = stream->next;
        Common *common = &commons[stream->request.lang];
        if (!common->end) {
            prepare(common, room, stream->request.lang);
        }
        publish(stream, room_member(room, stream->member), common, now);
    }
    for (Lang lang = 0; lang < LANG_COUNT; lang++) {
        for (Section section = 0; section < COMMON_SECTIONS; section++) {
            buffer_free(&commons[lang].texts[section]);
        }
        json_decref(commons[lang].end);
    }
}
