// gavel serve: rooms for phones.
#include "agents/agent.h"
#include "base/memory.h"
#include "cli/output.h"
#include "http/hosts.h"
#include "http/links.h"
#include "http/qr.h"
#include "http/server.h"
#include "season/book.h"
#include "system/clock.h"
#include "system/console.h"
#include "system/interrupt.h"
#include "text/utf8.h"

#include <stdlib.h>
#include <string.h>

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

static bool read_agent(const Call *call, const char *text, AgentOffer *offers, int index) {
    size_t length = strcspn(text, "=");
    Buffer name = {0};
    buffer_add_bytes(&name, text, length);
    Error error;
    AgentOffer *offer = &offers[index];
    bool is_sound = text[length] && text[length + 1] &&
                    name_clean(offer->name, buffer_text(&name), &error) &&
                    utf8_count(offer->name) <= AGENT_NAME_MAX_CHARACTERS;
    buffer_free(&name);
    if (!is_sound) {
        return output_refuse(
            call, "serve.agent_form",
            ARGS(TEXT_ARG("text", text), NUMBER_ARG("most", AGENT_NAME_MAX_CHARACTERS)));
    }
    for (int i = 0; i < index; i++) {
        if (name_same(offers[i].name, offer->name)) {
            return output_refuse(call, "serve.agent_twice", ARGS(TEXT_ARG("name", offer->name)));
        }
    }
    offer->command = text + length + 1;
    return true;
}

// As read_allowed_hosts.
static AgentOffer *read_agents(const Call *call) {
    AgentOffer *offers = memory_new(call->setting_count + 1, sizeof *offers);
    const char *text = NULL;
    for (int i = 0; (text = call_value_at(call, "agent", i)); i++) {
        if (!read_agent(call, text, offers, i)) {
            free(offers);
            return NULL;
        }
    }
    return offers;
}

static bool has_season(Store *store, const char *name, Error *error) {
    if (!name || !*name) {
        return true;
    }
    ClubBook book;
    bool found = book_load(&book, store, error) && book_season(&book, name, error);
    book_free(&book);
    return found;
}

static Status run(const Call *call) {
    long long port = USUAL_PORT;
    long long agent_seconds = 0;
    Buffer folder = {0};
    const char **allowed_hosts = read_allowed_hosts(call);
    AgentOffer *agents = allowed_hosts ? read_agents(call) : NULL;
    if (!agents || !call_number(call, "port", 0, MAX_PORT, &port) ||
        !call_number(call, "agent-timeout", 1, AGENT_MOST_SECONDS, &agent_seconds) ||
        !call_data_folder(call, &folder)) {
        free(agents);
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
        .agents = agents,
        .agent_seconds = (int)agent_seconds,
        .club_season = call_value(call, "standings"),
    };
    buffer_free(&folder);
    Server *server = options.store && has_season(options.store, options.club_season, &error)
                         ? server_open(&options, &error)
                         : NULL;
    if (server) {
        serve(call, server);
        server_close(server);
    }
    store_close(options.store);
    free(agents);
    free(allowed_hosts);
    return server ? STATUS_DONE : output_error(call, NULL, &error);
}

static const CommandOption OPTIONS[] = {
    {.name = "host", .value = "ADDRESS"},
    {.name = "port", .value = "N"},
    {.name = "allow-host", .value = "NAME", .repeats = true},
    {.name = "agent", .value = "NAME=COMMAND", .repeats = true},
    {.name = "agent-timeout", .value = "SECONDS"},
    {.name = "standings", .value = "[SEASON]"},
    {0},
};

const Command SERVE_COMMAND = {.name = "serve", .options = OPTIONS, .run = run};
