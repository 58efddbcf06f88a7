#include "http/hosts.h"

#include "system/sockets.h"
#include "text/escape.h"

#include <event2/util.h>
#include <stdio.h>
#include <string.h>

enum {
    HOST_SIZE = 256
};

static const char NAME_CHARACTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_";

static size_t name_length(const char *host) {
    if (host[0] != '[') {
        return strspn(host, NAME_CHARACTERS);
    }
    size_t end = 1 + strspn(host + 1, "0123456789abcdefABCDEF:.");
    return host[end] == ']' ? end + 1 : 0;
}

// Copies the name without its port or final dot. False if `host` is malformed.
static bool read_name(const char *host, char name[static HOST_SIZE]) {
    size_t length = name_length(host);
    const char *rest = host + length;
    if (*rest == ':') {
        rest += 1 + strspn(rest + 1, "0123456789");
    }
    if (length > 0 && host[length - 1] == '.') {
        length--;
    }
    snprintf(name, HOST_SIZE, "%.*s", (int)length, host);
    return length > 0 && length < HOST_SIZE && *rest == '\0';
}

bool host_is_well_formed(const char *host) {
    char name[HOST_SIZE];
    return read_name(host, name);
}

static bool is_same(const char *name, const char *host) {
    char other[HOST_SIZE];
    return read_name(host, other) && evutil_ascii_strcasecmp(name, other) == 0;
}

// Any address will do, as behind a router's port forwarding: only a name can be rebound.
static bool is_address(const char *name) {
    struct in_addr address;
    return name[0] == '[' || evutil_inet_pton(AF_INET, name, &address) == 1;
}

// Asked each time, because a laptop's name can change with its network.
static bool is_machine_name(const char *name) {
    char own[HOST_SIZE];
    socket_machine_name(own, sizeof own);
    if (is_same(name, own)) {
        return true;
    }
    own[strcspn(own, ".")] = '\0';
    char local[HOST_SIZE + sizeof ".local"];
    snprintf(local, sizeof local, "%s.local", own);
    return is_same(name, own) || is_same(name, local);
}

bool host_is_ours(const HttpRequest *request, const char *listening, const char *const *allowed) {
    const char *host = request_header(request, "Host");
    char name[HOST_SIZE];
    if (!host || !read_name(host, name)) {
        return !host; // every browser sends one
    }
    for (; allowed && *allowed; allowed++) {
        if (is_same(name, *allowed)) {
            return true;
        }
    }
    return is_address(name) || is_same(name, "localhost") || is_same(name, listening) ||
           is_machine_name(name);
}

static void add_paragraph(Buffer *page, Lang lang, const Error *error) {
    Buffer sentence = {0};
    catalog_format_error(&sentence, lang, error);
    buffer_printf(page, "<p lang=\"%s\">", lang_code(lang));
    escape_html(page, buffer_text(&sentence));
    buffer_add(page, "</p>\n");
    buffer_free(&sentence);
}

void host_refuse(const HttpRequest *request) {
    const char *host = request_header(request, "Host");
    char name[HOST_SIZE];
    // Only a mere name is put into a command that someone may paste into a shell.
    bool is_name = read_name(host, name);
    Denial denial;
    deny(&denial, DENIED_FORBIDDEN, is_name ? "hosts.refused" : "hosts.malformed",
         ARGS(TEXT_ARG("host", is_name ? name : host)));
    if (strncmp(request_path(request), "/api/", strlen("/api/")) == 0) {
        reply_denial(request, &denial);
        return;
    }
    Buffer page = {0};
    buffer_add(&page, "<!doctype html>\n<meta name=\"viewport\" content=\"width=device-width\">\n"
                      "<title>Gavel</title>\n");
    for (int i = 0; i < LANG_COUNT; i++) {
        add_paragraph(&page, (request->lang + i) % LANG_COUNT, &denial.error);
    }
    reply_forbidden_page(request, &page);
    buffer_free(&page);
}
