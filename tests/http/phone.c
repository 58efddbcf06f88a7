#include "http/phone.h"

#include "base/memory.h"
#include "system/clock.h"

#include <event2/buffer.h>
#include <stdlib.h>
#include <string.h>

static Phone *phone_new(Venue *venue, const char *room, const char *token, const char *rejoin) {
    Phone *phone = memory_new(1, sizeof *phone);
    *phone = (Phone){.next = venue->phones, .venue = venue, .lang = "en", .state = json_object()};
    venue->phones = phone;
    snprintf(phone->room, sizeof phone->room, "%s", room);
    snprintf(phone->token, sizeof phone->token, "%s", token);
    snprintf(phone->rejoin, sizeof phone->rejoin, "%s", rejoin);
    assert_int_equal(phone_connect(phone), 200);
    return phone;
}

static Phone *welcomed(Venue *venue) {
    const json_t *reply = venue->reply.json;
    return phone_new(venue, json_string_value(json_at(reply, "room")),
                     json_string_value(json_at(reply, "token")),
                     json_string_value(json_at(reply, "rejoin")));
}

int phone_post(Venue *venue, const char *path, const char *token, const char *body) {
    char *json = memory_copy_text(body);
    for (char *quote = json; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    char bearer[64];
    snprintf(bearer, sizeof bearer, "Bearer %s", token);
    const char *headers[] = {"Content-Type", "application/json", "Authorization", bearer, NULL};
    int status = venue_request(venue, EVHTTP_REQ_POST, path, headers, json);
    free(json);
    return status;
}

Phone *phone_create(Venue *venue, const char *name) {
    char body[256];
    snprintf(body, sizeof body, "{'name':'%s'}", name);
    assert_int_equal(phone_post(venue, "/api/rooms", "", body), 200);
    return welcomed(venue);
}

int phone_try_join(const Phone *friend, const char *body, Phone **phone) {
    char path[64];
    snprintf(path, sizeof path, "/api/rooms/%s/join", friend->room);
    int status = phone_post(friend->venue, path, "", body);
    if (status == 200 && phone) {
        *phone = welcomed(friend->venue);
    }
    return status;
}

Phone *phone_join(const Phone *friend, const char *name) {
    char body[256];
    snprintf(body, sizeof body, "{'name':'%s'}", name);
    Phone *phone = NULL;
    assert_int_equal(phone_try_join(friend, body, &phone), 200);
    return phone;
}

Phone *phone_with_token(Venue *venue, const char *room, const char *token) {
    return phone_new(venue, room, token, "");
}

Phone *phone_copy(const Phone *phone) {
    return phone_new(phone->venue, phone->room, phone->token, phone->rejoin);
}

static void take_message(Phone *phone, const char *text, size_t length) {
    assert_memory_equal(text, "data: ", 6);
    buffer_printf(&phone->transcript, "%lld %.*s\n", (long long)venue_now(), (int)length, text);
    json_t *message = json_loadb(text + 6, length - 6, JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(message);
    if (json_at(message, "log")) {
        json_t *lines = json_at(phone->state, "log");
        size_t from = (size_t)json_integer_value(json_at(message, "log.from"));
        assert_true(from == 0 || from == json_array_size(lines));
        if (from == 0) {
            json_array_clear(lines);
        }
        json_array_extend(lines, json_at(message, "log.lines"));
    }
    json_array_extend(json_at(phone->state, "speak"), json_at(message, "speak"));
    json_object_del(message, "log");
    json_object_del(message, "speak");
    json_object_update(phone->state, message);
    json_decref(message);
}

static void on_chunk(struct evhttp_request *request, void *context) {
    Phone *phone = context;
    phone->venue->traffic++;
    if (evhttp_request_get_response_code(request) != 200) {
        return;
    }
    struct evbuffer *input = evhttp_request_get_input_buffer(request);
    buffer_add_bytes(&phone->unread, evbuffer_pullup(input, -1), evbuffer_get_length(input));
    char *rest = phone->unread.data;
    for (char *end; (end = strstr(rest, "\n\n")); rest = end + 2) {
        take_message(phone, rest, (size_t)(end - rest));
        phone->stream_status = 200;
    }
    size_t left = strlen(rest);
    memmove(phone->unread.data, rest, left);
    buffer_truncate(&phone->unread, left);
}

static void on_stream_end(struct evhttp_request *request, void *context) {
    Phone *phone = context;
    int status = request ? evhttp_request_get_response_code(request) : 0;
    phone->stream_status = status > 200 ? status : -1;
    phone->venue->traffic++;
}

static void hang_up(Phone *phone) {
    if (phone->connection) {
        evhttp_connection_free(phone->connection);
        phone->connection = NULL;
    }
    buffer_free(&phone->unread);
}

int phone_connect(Phone *phone) {
    Venue *venue = phone->venue;
    hang_up(phone);
    json_decref(phone->state);
    phone->state = json_pack("{s[] s[]}", "log", "speak");
    phone->stream_status = 0;
    phone->connection =
        evhttp_connection_base_new(venue->base, NULL, "127.0.0.1", (ev_uint16_t)venue->port);
    evhttp_connection_set_timeout(phone->connection, 3600);
    struct evhttp_request *request = evhttp_request_new(on_stream_end, phone);
    evhttp_request_set_chunked_cb(request, on_chunk);
    char text[96];
    snprintf(text, sizeof text, "Bearer %s", phone->token);
    evhttp_add_header(evhttp_request_get_output_headers(request), "Authorization", text);
    evhttp_add_header(evhttp_request_get_output_headers(request), "Host", "table.test");
    snprintf(text, sizeof text, "/api/rooms/%s/stream?lang=%s%s", phone->room, phone->lang,
             phone->query);
    assert_int_equal(evhttp_make_request(phone->connection, request, EVHTTP_REQ_GET, text), 0);
    for (int64_t until = clock_now_ms() + 60000; phone->stream_status == 0;) {
        assert_true(clock_now_ms() < until);
        venue_pump(venue);
    }
    venue_settle(venue);
    return phone->stream_status;
}

void phone_disconnect(Phone *phone) {
    hang_up(phone);
    venue_settle(phone->venue);
}

void phone_free(Phone *phone) {
    hang_up(phone);
    json_decref(phone->state);
    buffer_free(&phone->transcript);
    free(phone);
}

int phone_act(Phone *phone, const char *body, ...) {
    static char filled[32 * 1024];
    va_list values;
    va_start(values, body);
    vsnprintf(filled, sizeof filled, body, values);
    va_end(values);
    char path[64];
    snprintf(path, sizeof path, "/api/rooms/%s/act?lang=%s", phone->room, phone->lang);
    return phone_post(phone->venue, path, phone->token, filled);
}

int phone_move(Phone *phone, const char *verb, const char *choice) {
    return phone_act(phone, "{'do':'move','id':'%s','verb':'%s','choice':%s}",
                     phone_text(phone, "decision.id"), verb, choice);
}

int phone_pick(Phone *phone, const char *verb, int seat) {
    char choice[16];
    snprintf(choice, sizeof choice, "%d", seat);
    return phone_move(phone, verb, seat == NO_SEAT ? "null" : choice);
}

int phone_say(Phone *phone, const char *text) {
    return phone_act(phone, "{'do':'talk','id':'%s','kind':'say','text':'%s'}",
                     phone_text(phone, "decision.id"), text);
}

int phone_at_turn(Phone *phone, const char *action) {
    return phone_act(phone, "{'do':'%s','id':'%s'}", action, phone_text(phone, "game.turn"));
}

const char *phone_text(const Phone *phone, const char *path) {
    const char *text = json_string_value(json_at(phone->state, path));
    return text ? text : "";
}

int phone_number(const Phone *phone, const char *path) {
    const json_t *value = json_at(phone->state, path);
    return json_is_true(value) + (int)json_integer_value(value);
}

bool phone_shows(const Phone *phone, const char *path, const char *text) {
    char *json = json_dumps(json_at(phone->state, path), JSON_COMPACT | JSON_ENCODE_ANY);
    assert_non_null(json);
    bool found = strstr(json, text) != NULL;
    free(json);
    return found;
}

const char *phone_asked(const Phone *phone) {
    return phone_number(phone, "decision.awaited") ? phone_text(phone, "decision.options.0.verb")
                                                   : "";
}

int phone_pass(Phone *phone) {
    const char *shape = phone_text(phone, "decision.options.0.shape");
    int first = phone_number(phone, "decision.options.0.choices.0");
    char choice[48] = "true";
    if (phone_text(phone, "decision.options.0.decline")[0]) {
        snprintf(choice, sizeof choice, "null");
    } else if (strcmp(shape, "seat") == 0) {
        snprintf(choice, sizeof choice, "%d", first);
    } else if (strcmp(shape, "two_seats") == 0) {
        snprintf(choice, sizeof choice, "[%d,%d]", first,
                 phone_number(phone, "decision.options.0.choices.1"));
    } else if (strcmp(shape, "role") == 0) {
        snprintf(choice, sizeof choice, "'%s'", phone_text(phone, "decision.options.0.choices.0"));
    }
    return phone_move(phone, phone_asked(phone), choice);
}
