#include "http/links.h"

#include "http/hosts.h"
#include "system/network.h"

#include <string.h>

static bool is_wildcard(const char *host) {
    return strcmp(host, "0.0.0.0") == 0 || strcmp(host, "::") == 0;
}

bool host_is_loopback(const char *host) {
    static const char *const STARTS[] = {"127.", "localhost", "::1", "[::1]", "0.0.0.0:", NULL};
    for (const char *const *start = STARTS; *start; start++) {
        if (strncmp(host, *start, strlen(*start)) == 0) {
            return true;
        }
    }
    return false;
}

static json_t *link_to(const char *host, int port) {
    return json_sprintf(strchr(host, ':') ? "http://[%s]:%d/" : "http://%s:%d/", host, port);
}

json_t *links_to_server(const Listening *listening) {
    if (!is_wildcard(listening->host)) {
        return json_pack("[o]", link_to(listening->host, listening->port));
    }
    NetworkAddress addresses[NETWORK_MAX_ADDRESSES];
    size_t count = network_addresses(addresses);
    json_t *links = json_array();
    for (size_t i = 0; i < count; i++) {
        json_array_append_new(links, link_to(addresses[i].text, listening->port));
    }
    if (count == 0) {
        json_array_append_new(links, link_to("127.0.0.1", listening->port));
    }
    return links;
}

// The link that the request itself used, or NULL if it is of no use to others.
static json_t *link_used(const HttpRequest *request) {
    const char *host = request_header(request, "Host");
    if (!host || !host_is_well_formed(host) || host_is_loopback(host)) {
        return NULL;
    }
    const char *scheme = request_header(request, "X-Forwarded-Proto");
    return json_sprintf("%s://%s/", scheme && strcmp(scheme, "https") == 0 ? "https" : "http",
                        host);
}

json_t *links_to_room(const Listening *listening, const HttpRequest *request, const char *code) {
    json_t *homes = links_to_server(listening);
    json_t *used = link_used(request);
    json_t *links = json_array();
    if (used) {
        json_array_append_new(links, json_sprintf("%s?room=%s", json_string_value(used), code));
    }
    bool others_help = !used || !host_is_loopback(listening->host);
    for (size_t i = 0; others_help && i < json_array_size(homes); i++) {
        const json_t *home = json_array_get(homes, i);
        if (!json_equal(home, used)) {
            json_array_append_new(links, json_sprintf("%s?room=%s", json_string_value(home), code));
        }
    }
    json_decref(used);
    json_decref(homes);
    return links;
}
