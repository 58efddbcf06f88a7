// Reading one HTTP request, and answering it with the headers that every answer carries.
#pragma once

#include "server/connections.h"
#include "server/fault.h"
#include "text/catalog.h"

#include <jansson.h>

typedef struct {
    struct evhttp_request *http;
    Connection *connection;
    Lang lang;
} Request;

// `usual` is the language of a request that names none.
Request request_read(struct evhttp_request *http, Connection *connection, Lang usual);

const char *request_path(const Request *request);

// NULL if there is no such header.
const char *request_header(const Request *request, const char *name);

// A number from the query: 0 if it is absent or is no number.
int request_query_number(const Request *request, const char *name);
int64_t request_query_id(const Request *request, const char *name);

// The bearer token, or "".
const char *request_token(const Request *request);

// Whether another site's page sent it.
bool request_is_foreign(const Request *request);

// The JSON object of the body, as a new reference; NULL if there is none.
json_t *request_body(const Request *request, Fault *fault);

// Each of these answers the request. They may be called after its connection has gone.

void reply_bytes(const Request *request, const char *type, const char *bytes, size_t size);
void reply_download(const Request *request, const char *file_name, const Buffer *text);

// A file of web/, by the request's path.
bool reply_page(const Request *request, Fault *fault);

// Releases `value`.
void reply_json(const Request *request, json_t *value);
void reply_fault(const Request *request, const Fault *fault);
void reply_forbidden_page(const Request *request, const Buffer *html);

// Begins an event stream, which the caller carries on.
void reply_stream(const Request *request);
