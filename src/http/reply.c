#include "http/request.h"

#include "base/embedded.h"
#include "base/memory.h"
#include "room/page_catalog.h"
#include "json/forms.h"

#include <event2/buffer.h>
#include <stdio.h>
#include <string.h>

static const char POLICY[] = "default-src 'self'; img-src 'self' data:; object-src 'none'; "
                             "base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
static const char APP_POLICY[] = "frame-ancestors 'none'"; // the rest is in that page itself

static const struct {
    int status;
    const char *phrase;
} DENIALS[DENIAL_KIND_COUNT] = {
    [DENIED_BAD_REQUEST] = {400, "Bad Request"},
    [DENIED_BAD_TOKEN] = {401, "Unauthorized"},
    [DENIED_FORBIDDEN] = {403, "Forbidden"},
    [DENIED_NOT_FOUND] = {404, "Not Found"},
    [DENIED_STALE] = {409, "Conflict"},
    [DENIED_REFUSED] = {409, "Conflict"},
    [DENIED_TOO_FAST] = {429, "Too Many Requests"},
    [DENIED_FULL] = {503, "Service Unavailable"},
    [DENIED_NOT_SAVED] = {503, "Service Unavailable"},
};

static const struct {
    const char *ending;
    const char *type;
} PAGE_TYPES[] = {
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".webmanifest", "application/manifest+json"},
};

static void add_header(const HttpRequest *request, const char *name, const char *value) {
    evhttp_add_header(evhttp_request_get_output_headers(request->http), name, value);
}

static bool is_of_app(const char *path) {
    return strncmp(path, APP_PATH, strlen(APP_PATH)) == 0;
}

static void add_usual_headers(const HttpRequest *request, const char *type) {
    add_header(request, "Content-Type", type);
    add_header(request, "Content-Security-Policy",
               is_of_app(request_path(request)) ? APP_POLICY : POLICY);
    add_header(request, "X-Content-Type-Options", "nosniff");
    add_header(request, "Cross-Origin-Resource-Policy", "same-origin");
    add_header(request, "Referrer-Policy", "same-origin");
    add_header(request, "Cache-Control", "no-store");
}

static void send_body(const HttpRequest *request, int status, const char *phrase, const char *bytes,
                      size_t size) {
    if (evhttp_request_get_command(request->http) != EVHTTP_REQ_HEAD) {
        evbuffer_add(evhttp_request_get_output_buffer(request->http), bytes, size);
    }
    if (request->is_last) {
        add_header(request, "Connection", "close");
    }
    evhttp_send_reply(request->http, status, phrase, NULL);
}

static void send_json(const HttpRequest *request, int status, const char *phrase, json_t *value) {
    Buffer text = {0};
    buffer_add_json_line(&text, value);
    add_usual_headers(request, "application/json");
    send_body(request, status, phrase, text.data, text.length);
    buffer_free(&text);
}

void reply_bytes(const HttpRequest *request, const char *type, const char *bytes, size_t size) {
    add_usual_headers(request, type);
    send_body(request, HTTP_OK, "OK", bytes, size);
}

void reply_download(const HttpRequest *request, const char *file_name, const Buffer *text) {
    Buffer disposition = {0};
    buffer_printf(&disposition, "attachment; filename=\"%s\"", file_name);
    add_header(request, "Content-Disposition", disposition.data);
    buffer_free(&disposition);
    reply_bytes(request, "text/plain; charset=utf-8", buffer_text(text), text->length);
}

static const char *page_type(const char *path) {
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < COUNT_OF(PAGE_TYPES); i++) {
        if (strcmp(ending, PAGE_TYPES[i].ending) == 0) {
            return PAGE_TYPES[i].type;
        }
    }
    return NULL;
}

bool reply_page(const HttpRequest *request) {
    const char *asked = request_path(request);
    Buffer path = {0};
    if (!is_of_app(asked)) {
        buffer_printf(&path, "web%s", strcmp(asked, "/") == 0 ? "/index.html" : asked);
    } else if (strcmp(asked, APP_PATH) == 0) {
        buffer_add(&path, APP_FILE);
    } else {
        buffer_printf(&path, "build-web/%s", asked + strlen(APP_PATH));
    }
    const EmbeddedFile *file = embedded_find(path.data);
    buffer_free(&path);
    const char *type = file ? page_type(file->path) : NULL;
    if (type) {
        reply_bytes(request, type, file->data, file->size);
    }
    return type != NULL;
}

void reply_json(const HttpRequest *request, json_t *value) {
    send_json(request, HTTP_OK, "OK", value);
}

void reply_denial(const HttpRequest *request, const Denial *denial) {
    if (denial->kind == DENIED_TOO_FAST) {
        char seconds[16];
        snprintf(seconds, sizeof seconds, "%d", (denial->retry_ms + 999) / 1000);
        add_header(request, "Retry-After", seconds);
    } else if (denial->kind == DENIED_BAD_TOKEN) {
        add_header(request, "WWW-Authenticate", "Bearer");
    } else if (denial->kind == DENIED_FULL && !request->is_last) {
        add_header(request, "Connection", "close");
    }
    send_json(request, DENIALS[denial->kind].status, DENIALS[denial->kind].phrase,
              denial_to_json(denial, request->lang));
}

void reply_forbidden_page(const HttpRequest *request, const Buffer *html) {
    add_usual_headers(request, page_type(".html"));
    send_body(request, DENIALS[DENIED_FORBIDDEN].status, DENIALS[DENIED_FORBIDDEN].phrase,
              html->data, html->length);
}

void reply_stream(const HttpRequest *request) {
    add_usual_headers(request, "text/event-stream");
    add_header(request, "X-Accel-Buffering", "no"); // asks a reverse proxy not to hold it back
    add_header(request, "Connection", "close");
    evhttp_send_reply_start(request->http, HTTP_OK, "OK");
}
