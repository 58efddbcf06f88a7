#include "http/routes.h"

#include "base/memory.h"
#include "http/downloads.h"
#include "http/hosts.h"
#include "http/qr.h"
#include "http/standings.h"
#include "http/stream.h"
#include "room/page_catalog.h"

#include <stdlib.h>
#include <string.h>

// One request on its way through.
typedef struct {
    Site *site;
    const HttpRequest *request;
    char code[64]; // as typed, and still escaped
    int game_number;
    Petition petition;
    Denial denial;
} Visit;

// It is either a GET or a POST.
typedef struct {
    const char *pattern; // * is a room's code, and # a game's number
    bool (*get)(Visit *visit);
    json_t *(*post)(Hall *hall, const Petition *petition, Denial *denial);
} Route;

static bool get_catalog(Visit *visit) {
    Buffer *text = &visit->site->catalogs[visit->request->lang];
    if (text->length == 0) {
        page_catalog_write(text, visit->request->lang);
    }
    reply_bytes(visit->request, "application/json", text->data, text->length);
    return true;
}

static bool get_stream(Visit *visit) {
    Site *site = visit->site;
    Member *member = NULL;
    Room *room = reception_find(&site->hall, &visit->petition, &member, &visit->denial);
    if (room) {
        stream_open(room, member, visit->request,
                    links_to_room(&site->listening, visit->request, room->code), site->wake);
    }
    return room != NULL;
}

static bool get_qr(Visit *visit) {
    const Room *room = reception_find(&visit->site->hall, &visit->petition, NULL, &visit->denial);
    if (!room) {
        return false;
    }
    json_t *links = links_to_room(&visit->site->listening, visit->request, room->code);
    size_t index = (size_t)request_query_number(visit->request, "link", INT32_MAX);
    const char *link = json_string_value(json_array_get(links, index));
    Buffer svg = {0};
    bool drawn = link && qr_svg(&svg, link);
    if (drawn) {
        reply_bytes(visit->request, "image/svg+xml", svg.data, svg.length);
    }
    buffer_free(&svg);
    json_decref(links);
    return drawn || deny(&visit->denial, DENIED_NOT_FOUND, "server.no_page", NULL);
}

static bool find_game(Visit *visit, SavedGame *game) {
    return reception_game(&visit->site->hall, &visit->petition, visit->game_number, game,
                          &visit->denial);
}

static bool get_record(Visit *visit) {
    SavedGame game;
    if (!find_game(visit, &game)) {
        return false;
    }
    download_record(&game, visit->request);
    return true;
}

static bool get_review(Visit *visit) {
    if (errands_count(visit->site->workers.reviews) == MAX_WAITING_REVIEWS) {
        return deny_too_fast(&visit->denial, "server.too_fast", REQUEST_RATE);
    }
    SavedGame game;
    if (!find_game(visit, &game)) {
        return false;
    }
    const Room *room = hall_find_room(&visit->site->hall, visit->petition.room, &visit->denial);
    download_review(&game, room->code, visit->game_number, visit->request, &visit->site->workers);
    return true;
}

static bool get_standings(Visit *visit) {
    Member *member = NULL;
    const Room *room =
        reception_find(&visit->site->hall, &visit->petition, &member, &visit->denial);
    return room && standings_serve(room, member, visit->request, visit->site->workers.standings,
                                   &visit->denial);
}

static const Route ROUTES[] = {
    {"/api/rooms/*/act", .post = reception_act},
    {"/api/rooms/*/stream", .get = get_stream},
    {"/api/rooms/*/join", .post = reception_join},
    {"/api/rooms/*/play_on", .post = reception_play_on},
    {"/api/rooms/*/standings", .get = get_standings},
    {"/api/rooms/*/qr.svg", .get = get_qr},
    {"/api/rooms/*/games/#/record", .get = get_record},
    {"/api/rooms/*/games/#/review", .get = get_review},
    {"/api/rooms", .post = reception_create},
    {"/api/catalog", .get = get_catalog},
};

static bool matches(Visit *visit, const char *pattern, const char *path) {
    for (; *pattern; pattern++) {
        if (*pattern == '*') {
            size_t length = strcspn(path, "/");
            snprintf(visit->code, sizeof visit->code, "%.*s", (int)length, path);
            path += length;
        } else if (*pattern == '#') {
            size_t length = strspn(path, "0123456789");
            visit->game_number = length < 9 ? (int)strtol(path, NULL, 10) : 0;
            path += length;
        } else if (*pattern != *path++) {
            return false;
        }
    }
    return *path == '\0';
}

static bool post(Visit *visit, const Route *route) {
    Site *site = visit->site;
    json_t *body = request_body(visit->request, &visit->denial);
    visit->petition.body = body;
    json_t *answer = body ? route->post(&site->hall, &visit->petition, &visit->denial) : NULL;
    json_decref(body);
    if (answer) {
        site->receipts = memory_grow(site->receipts, &site->receipt_capacity,
                                     site->receipt_count + 1, sizeof(Receipt));
        site->receipts[site->receipt_count++] = (Receipt){*visit->request, answer};
    }
    return answer != NULL;
}

static bool follow(Visit *visit, const Route *route) {
    const HttpRequest *request = visit->request;
    char *code = evhttp_uridecode(visit->code, 0, NULL);
    visit->petition = (Petition){.caller = &request->connection->peer->caller,
                                 .room = code ? code : "",
                                 .token = request_token(request),
                                 .lang = request->lang};
    bool answered = route->post ? post(visit, route) : route->get(visit);
    free(code);
    // This goes behind the requests that came with this one, so they share one sync.
    event_active(visit->site->wake, 0, 0);
    return answered;
}

static bool answer(Visit *visit) {
    const HttpRequest *request = visit->request;
    Peer *peer = request->connection->peer;
    if (request->connection->over_limit) {
        return deny(&visit->denial, DENIED_FULL, "server.too_many_connections", NULL);
    }
    if (!peer->caller.trusted &&
        !allowance_take(&peer->requests, REQUEST_RATE, visit->site->hall.services.now())) {
        return deny_too_fast(&visit->denial, "server.too_fast", REQUEST_RATE);
    }
    if (!host_is_ours(request, visit->site->listening.host, visit->site->allowed_hosts)) {
        host_refuse(request);
        return true;
    }
    if (request_is_foreign(request)) {
        return deny(&visit->denial, DENIED_FORBIDDEN, "server.other_origin", NULL);
    }
    enum evhttp_cmd_type method = evhttp_request_get_command(request->http);
    for (const Route *route = ROUTES; route < ROUTES + COUNT_OF(ROUTES); route++) {
        if (method == (route->post ? EVHTTP_REQ_POST : EVHTTP_REQ_GET) &&
            matches(visit, route->pattern, request_path(request))) {
            return follow(visit, route);
        }
    }
    return ((method == EVHTTP_REQ_GET || method == EVHTTP_REQ_HEAD) && reply_page(request)) ||
           deny(&visit->denial, DENIED_NOT_FOUND, "server.no_page", NULL);
}

void routes_answer(Site *site, const HttpRequest *request) {
    Visit visit = {.site = site, .request = request};
    if (!answer(&visit)) {
        reply_denial(request, &visit.denial);
    }
}

void routes_flush(Site *site) {
    Denial denial;
    bool saved = hall_flush(&site->hall, &denial);
    for (size_t i = 0; i < site->receipt_count; i++) {
        Receipt *receipt = &site->receipts[i];
        if (saved) {
            reply_json(&receipt->request, receipt->answer);
        } else {
            json_decref(receipt->answer);
            reply_denial(&receipt->request, &denial);
        }
    }
    site->receipt_count = 0;
}
