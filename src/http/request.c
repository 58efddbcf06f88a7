#include "http/request.h"

#include <event2/buffer.h>
#include <event2/keyvalq_struct.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    QUERY_VALUE_SIZE = 20
};

static bool starts_with(const char *text, const char *start) {
    return evutil_ascii_strncasecmp(text, start, strlen(start)) == 0;
}

static bool query_value(struct evhttp_request *http, const char *name,
                        char value[static QUERY_VALUE_SIZE]) {
    const char *query = evhttp_uri_get_query(evhttp_request_get_evhttp_uri(http));
    struct evkeyvalq pairs;
    if (!query || evhttp_parse_query_str(query, &pairs) != 0) {
        return false;
    }
    const char *found = evhttp_find_header(&pairs, name);
    snprintf(value, QUERY_VALUE_SIZE, "%s", found ? found : "");
    evhttp_clear_headers(&pairs);
    return value[0] != '\0';
}

HttpRequest request_read(struct evhttp_request *http, Connection *connection, Lang usual) {
    HttpRequest request = {http, connection, usual, connection_is_in_the_way(connection)};
    char code[QUERY_VALUE_SIZE];
    Lang asked = usual;
    if (query_value(http, "lang", code) && lang_parse(code, &asked)) {
        request.lang = asked;
    }
    return request;
}

const char *request_path(const HttpRequest *request) {
    const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request->http));
    return path ? path : "";
}

const char *request_header(const HttpRequest *request, const char *name) {
    return evhttp_find_header(evhttp_request_get_input_headers(request->http), name);
}

int64_t request_query_number(const HttpRequest *request, const char *name, int64_t max) {
    char digits[QUERY_VALUE_SIZE];
    if (!query_value(request->http, name, digits) || digits[strspn(digits, "0123456789")]) {
        return 0;
    }
    int64_t number = strtoll(digits, NULL, 10);
    return number <= max ? number : 0;
}

bool request_query_is(const HttpRequest *request, const char *name, const char *word) {
    char value[QUERY_VALUE_SIZE];
    return query_value(request->http, name, value) && strcmp(value, word) == 0;
}

const char *request_token(const HttpRequest *request) {
    static const char SCHEME[] = "Bearer ";
    const char *header = request_header(request, "Authorization");
    return header && starts_with(header, SCHEME) ? header + strlen(SCHEME) : "";
}

// Browsers send no Sec-Fetch-Site over plain HTTP. A request with no Origin is either no
// browser's, or a plain GET whose answer the other site cannot read.
bool request_is_foreign(const HttpRequest *request) {
    const char *origin = request_header(request, "Origin");
    if (!origin) {
        return false;
    }
    const char *host = request_header(request, "Host");
    const char *authority = strstr(origin, "://");
    return !host || !authority || evutil_ascii_strcasecmp(authority + strlen("://"), host) != 0;
}

json_t *request_body(const HttpRequest *request, Denial *denial) {
    const char *type = request_header(request, "Content-Type");
    if (!type || !starts_with(type, "application/json")) {
        deny(denial, DENIED_BAD_REQUEST, "server.not_json", NULL);
        return NULL;
    }
    struct evbuffer *input = evhttp_request_get_input_buffer(request->http);
    size_t size = evbuffer_get_length(input);
    const char *bytes = size ? (const char *)evbuffer_pullup(input, -1) : "";
    json_error_t error;
    json_t *body = json_loadb(bytes, size, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &error);
    if (!json_is_object(body)) {
        deny(denial, DENIED_BAD_REQUEST, "server.bad_json",
             ARGS(NUMBER_ARG("byte", body ? 0 : error.position)));
        json_decref(body);
        return NULL;
    }
    return body;
}

void request_hold(const HttpRequest *request) {
    request->connection->deadline = NEVER;
}

void request_end_hold(const HttpRequest *request) {
    if (evhttp_request_get_connection(request->http)) {
        connection_allow(request->connection, REQUEST_TIMEOUT_MS);
    }
}
