// Reading one HTTP request, and answering it with the headers that every answer carries.
#pragma once

#include "http/connections.h"

typedef struct {
    struct evhttp_request *http;
    Connection *connection;
    Lang lang;
    bool is_last; // of its connection
} HttpRequest;

// `usual` is the language of a request that names none.
HttpRequest request_read(struct evhttp_request *http, Connection *connection, Lang usual);

const char *request_path(const HttpRequest *request);

// NULL if there is no such header.
const char *request_header(const HttpRequest *request, const char *name);

// A number from the query: 0 if it is absent, is no number or is over `max`.
int64_t request_query_number(const HttpRequest *request, const char *name, int64_t max);

bool request_query_is(const HttpRequest *request, const char *name, const char *word);

// The bearer token, or "".
const char *request_token(const HttpRequest *request);

// Whether another site's page sent it.
bool request_is_foreign(const HttpRequest *request);

// The JSON object of the body, as a new reference; NULL if there is none.
json_t *request_body(const HttpRequest *request, Denial *denial);

// While a worker has it, no deadline closes its connection, which would free it.
void request_hold(const HttpRequest *request);
void request_end_hold(const HttpRequest *request);

// Each of these answers the request. They may be called after its connection has gone.

void reply_bytes(const HttpRequest *request, const char *type, const char *bytes, size_t size);
void reply_download(const HttpRequest *request, const char *file_name, const Buffer *text);

// A file of web/, by the request's path. False, with no answer, if there is none.
bool reply_page(const HttpRequest *request);

// Releases `value`.
void reply_json(const HttpRequest *request, json_t *value);
void reply_denial(const HttpRequest *request, const Denial *denial);
void reply_forbidden_page(const HttpRequest *request, const Buffer *html);

// Begins an event stream, which the caller carries on.
void reply_stream(const HttpRequest *request);
