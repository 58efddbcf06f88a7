// gavel serve: rooms for phones.
#include "base/memory.h"
#include "cli/output.h"
#include "http/hosts.h"
#include "http/links.h"
#include "http/qr.h"
#include "http/server.h"
#include "system/clock.h"
#include "system/console.h"
#include "system/interrupt.h"

#include <stdlib.h>

enum {
    USUAL_PORT = 7575,
    SPARE_PORTS = 20,
    MAX_PORT = 65535,
    ADVICE_AFTER_MS = 60 * 1000,
};

// Returns whether other devices can be expected.
static bool print_addresses(const Call *call, const Server *server) {
    json_t *links = server_links(server);
    const char *best = json_string_value(json_array_get(links, 0));
    Buffer text = {0};
    buffer_printf(&text, "%s\n", best);
    qr_terminal(&text, best, console_has_colour(stdout));
    output_flush(&text);
    buffer_free(&text);
    fflush(stdout);

    bool is_shared = !host_is_loopback(best + sizeof "http://" - 1);
    if (is_shared) {
        output_note(call, "serve.scan", ARGS(TEXT_ARG("link", best)));
    } else {
        output_note(call, call_has(call, "host") ? "serve.local_only" : "serve.offline", NULL);
    }
    for (size_t i = 1; i < json_array_size(links); i++) {
        output_note(call, "serve.other_address",
                    ARGS(TEXT_ARG("link", json_string_value(json_array_get(links, i)))));
    }
    output_note(call, "serve.how_to_stop", NULL);
    json_decref(links);
    return is_shared;
}

static void serve(const Call *call, Server *server) {
    Millis advise_at = print_addresses(call, server) ? clock_now_ms() + ADVICE_AFTER_MS : NEVER;
    Millis quiet_until = 0;
    while (!interrupt_requested()) {
        server_step(server, true);
        Millis now = clock_now_ms();
        if (now >= advise_at && !server_has_had_guests(server)) {
            output_note(call, "serve.no_guests", ARGS(NUMBER_ARG("port", server_port(server))));
            advise_at = NEVER;
        }
        Error error;
        if (server_take_trouble(server, &error) && now >= quiet_until) {
            output_error(call, NULL, &error);
            quiet_until = now + ADVICE_AFTER_MS;
        }
    }
}

// Ended by NULL, for the caller to free. NULL, after telling the user, if one is malformed.
static const char **read_allowed_hosts(const Call *call) {
    const char **hosts = memory_new(call->setting_count + 1, sizeof *hosts);
    for (int i = 0; (hosts[i] = call_value_at(call, "allow-host", i)); i++) {
        if (!host_is_well_formed(hosts[i])) {
            output_fail(call, "hosts.bad_option", ARGS(TEXT_ARG("host", hosts[i])));
            free(hosts);
            return NULL;
        }
    }
    return hosts;
}

static Status run(const Call *call) {
    long long port = USUAL_PORT;
    Buffer folder = {0};
    const char **allowed_hosts = read_allowed_hosts(call);
    if (!allowed_hosts || !call_number(call, "port", 0, MAX_PORT, &port) ||
        !call_data_folder(call, &folder)) {
        free(allowed_hosts);
        buffer_free(&folder);
        return STATUS_FAILED;
    }
    interrupt_catch();
    interrupt_ignore_closed_pipes();
    Error error;
    ServerOptions options = {
        .store = store_open(buffer_text(&folder), &error),
        .host = call_has(call, "host") ? call_value(call, "host") : "0.0.0.0",
        .port = (int)port,
        .spare_ports = call_has(call, "port") ? 0 : SPARE_PORTS,
        .lang = call->lang,
        .allowed_hosts = allowed_hosts,
    };
    buffer_free(&folder);
    Server *server = options.store ? server_open(&options, &error) : NULL;
    if (server) {
        serve(call, server);
        server_close(server);
    }
    store_close(options.store);
    free(allowed_hosts);
    return server ? STATUS_DONE : output_error(call, NULL, &error);
}

static const CommandOption OPTIONS[] = {
    {.name = "host", .value = "ADDRESS"},
    {.name = "port", .value = "N"},
    {.name = "allow-host", .value = "NAME", .repeats = true},
    {0},
};

const Command SERVE_COMMAND = {.name = "serve", .options = OPTIONS, .run = run};
