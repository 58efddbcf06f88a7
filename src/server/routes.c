#include "server/routes.h"

#include "agents/json.h"
#include "base/memory.h"
#include "server/downloads.h"
#include "server/fields.h"
#include "server/hosts.h"
#include "server/qr.h"
#include "server/show.h"
#include "server/stream.h"

#include <stdlib.h>
#include <string.h>

enum {
    CODE_AS_TYPED_SIZE = 64
};

// One request on its way through.
typedef struct {
    Site *site;
    const Request *request;
    Peer *peer;
    Millis now;
    char code[CODE_AS_TYPED_SIZE];
    int game_number;
    json_t *body;
    Room *room;
    Member *member;
    Fault fault;
} Visit;

typedef enum {
    NEEDS_NOTHING,
    NEEDS_ROOM,
    NEEDS_ROOM_TO_JOIN, // a token is no help, or its holder could try rejoin codes without end
    NEEDS_MEMBER,
} Needs;

typedef struct {
    enum evhttp_cmd_type method;
    Needs needs;
    const char *pattern; // * is a room's code, and # a game's number
    bool (*answer)(Visit *visit);
} Route;

static bool peer_may(Visit *visit, Allowance *allowance, Rate rate, const char *key) {
    return (visit->peer->is_local && !visit->site->limit_local) ||
           allowance_take(allowance, rate, visit->now) ||
           fault_too_fast(&visit->fault, key, rate.interval_ms);
}

static bool get_catalog(Visit *visit) {
    Buffer *text = &visit->site->catalogs[visit->request->lang];
    if (text->length == 0) {
        buffer_add_json_line(text, show_catalog(visit->request->lang));
    }
    reply_bytes(visit->request, "application/json", text->data, text->length);
    return true;
}

static bool welcome(Visit *visit, const Keys *keys) {
    visit->room->active_at = visit->now;
    hall_acknowledge(&visit->site->hall, visit->room, visit->request,
                     json_pack("{ss ss ss}", "room", visit->room->code, "token", keys->token,
                               "rejoin", keys->rejoin));
    return true;
}

static bool read_name(Visit *visit, char name[static NAME_SIZE]) {
    const char *typed = "";
    return optional_text(visit->body, "name", &typed, &visit->fault) &&
           room_check_name(visit->room, NULL, typed, name, &visit->fault);
}

static bool read_keys(Visit *visit, Keys *keys) {
    const char *seed = NULL;
    if (!optional_text(visit->body, "once", &seed, &visit->fault)) {
        return false;
    }
    *keys = keys_new(seed);
    return !seed || strlen(seed) >= LEAST_SEED_LENGTH ||
           fault_set(&visit->fault, FAULT_BAD_REQUEST, "server.field.once",
                     ARGS(NUMBER_ARG("least", LEAST_SEED_LENGTH)));
}

static bool post_room(Visit *visit) {
    Keys keys;
    if (!read_keys(visit, &keys)) {
        return false;
    }
    bool may_be_repeat = json_object_get(visit->body, "once");
    visit->room = may_be_repeat ? hall_room_of_token(&visit->site->hall, keys.token) : NULL;
    if (visit->room) {
        return welcome(visit, &keys);
    }
    char name[NAME_SIZE];
    if (!read_name(visit, name) ||
        !peer_may(visit, &visit->peer->new_rooms, NEW_ROOM_RATE, "server.too_many_new_rooms")) {
        return false;
    }
    visit->room = hall_new_room(&visit->site->hall, &visit->fault);
    if (!visit->room) {
        return false;
    }
    room_add_member(visit->room, name, &keys);
    return welcome(visit, &keys);
}

static bool rejoin(Visit *visit, const Keys *keys) {
    const char *typed = NULL;
    if (!field_text(visit->body, "rejoin", &typed, &visit->fault)) {
        return false;
    }
    Member *member = room_member_by_rejoin_code(visit->room, typed);
    if (!member) {
        allowance_take(&visit->peer->wrong_codes, WRONG_CODE_RATE, visit->now);
        return fault_set(&visit->fault, FAULT_FORBIDDEN, "server.wrong_rejoin", NULL);
    }
    member_set_keys(member, keys);
    member->rejoined = true;
    visit->room->changed = true;
    room_announce_rejoins(visit->room);
    return welcome(visit, keys);
}

// A full room forgets its oldest onlooker who has gone.
static bool make_space(Room *room) {
    RoomState *state = &room->state;
    for (int i = 0; state->member_count == MAX_MEMBERS && i < MAX_MEMBERS; i++) {
        Member *member = &state->members[i];
        if (member->seat == NO_SEAT && member->id != state->host && member->id != state->judge &&
            !member_is_connected(room, member->id)) {
            room_remove_member(room, member);
        }
    }
    return state->member_count < MAX_MEMBERS;
}

// The member whose name the body's `claim` is, if it has one.
static bool read_claim(Visit *visit, int *claimed) {
    const char *typed = NULL;
    if (!optional_text(visit->body, "claim", &typed, &visit->fault)) {
        return false;
    }
    char name[NAME_SIZE];
    const Member *member = typed && name_clean(name, typed, &visit->fault.error)
                               ? room_member_named(visit->room, name)
                               : NULL;
    *claimed = member ? member->id : NO_MEMBER;
    return member || !typed || fault_set(&visit->fault, FAULT_REFUSED, "server.no_member", NULL);
}

static bool post_join(Visit *visit) {
    Keys keys;
    if (!read_keys(visit, &keys)) {
        return false;
    }
    if (room_member_by_token(visit->room, keys.token)) {
        return welcome(visit, &keys);
    }
    if (json_object_get(visit->body, "rejoin")) {
        return rejoin(visit, &keys);
    }
    char name[NAME_SIZE];
    int claimed = NO_MEMBER;
    if (!read_name(visit, name) || !read_claim(visit, &claimed)) {
        return false;
    }
    if (!make_space(visit->room)) {
        return fault_set(&visit->fault, FAULT_FULL, "server.room_full",
                         ARGS(NUMBER_ARG("max", MAX_MEMBERS)));
    }
    room_add_member(visit->room, name, &keys)->claims = claimed;
    return welcome(visit, &keys);
}

static json_t *links_of(const Visit *visit) {
    return links_to_room(&visit->site->listening, visit->request, visit->room->code);
}

static bool get_stream(Visit *visit) {
    stream_open(visit->room, visit->member, visit->request, links_of(visit),
                visit->site->hall.wake);
    return true;
}

static bool post_action(Visit *visit) {
    Action action = {
        .room = visit->room,
        .member = visit->member,
        .body = visit->body,
        .answer = json_object(),
        .lang = visit->request->lang,
        .now = visit->now,
        .rig = visit->site->rig,
        .fault = &visit->fault,
    };
    if (!action_run(&action)) {
        json_decref(action.answer);
        return false;
    }
    hall_acknowledge(&visit->site->hall, visit->room, visit->request, action.answer);
    return true;
}

static bool get_qr(Visit *visit) {
    json_t *links = links_of(visit);
    int index = request_query_number(visit->request, "link");
    const char *link = json_string_value(json_array_get(links, index));
    Buffer svg = {0};
    bool drawn = link && qr_svg(&svg, link);
    if (drawn) {
        reply_bytes(visit->request, "image/svg+xml", svg.data, svg.length);
    }
    buffer_free(&svg);
    json_decref(links);
    return drawn || fault_set(&visit->fault, FAULT_NOT_FOUND, "server.no_page", NULL);
}

static bool get_record(Visit *visit) {
    return download_record(visit->room, visit->game_number, visit->request, &visit->fault);
}

static bool get_review(Visit *visit) {
    return download_review(visit->room, visit->game_number, visit->request, &visit->fault);
}

static const Route ROUTES[] = {
    {EVHTTP_REQ_POST, NEEDS_MEMBER, "/api/rooms/*/act", post_action},
    {EVHTTP_REQ_GET, NEEDS_MEMBER, "/api/rooms/*/stream", get_stream},
    {EVHTTP_REQ_POST, NEEDS_ROOM_TO_JOIN, "/api/rooms/*/join", post_join},
    {EVHTTP_REQ_GET, NEEDS_ROOM, "/api/rooms/*/qr.svg", get_qr},
    {EVHTTP_REQ_GET, NEEDS_ROOM, "/api/rooms/*/games/#/record", get_record},
    {EVHTTP_REQ_GET, NEEDS_ROOM, "/api/rooms/*/games/#/review", get_review},
    {EVHTTP_REQ_POST, NEEDS_NOTHING, "/api/rooms", post_room},
    {EVHTTP_REQ_GET, NEEDS_NOTHING, "/api/catalog", get_catalog},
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

// An address that has tried too many wrong codes is told nothing more of any room, right or wrong,
// unless it has a token for it.
static bool identify(Visit *visit, Needs needs) {
    char *typed = evhttp_uridecode(visit->code, 0, NULL);
    visit->room = hall_find_room(&visit->site->hall, typed ? typed : "", &visit->fault);
    free(typed);
    if (visit->room) {
        visit->member = room_member_by_token(visit->room, request_token(visit->request));
    }
    if (visit->room && visit->member && needs != NEEDS_ROOM_TO_JOIN) {
        visit->room->active_at = visit->now;
        return allowance_take(&visit->member->requests, MEMBER_RATE, visit->now) ||
               fault_too_fast(&visit->fault, "server.too_fast", MEMBER_RATE.interval_ms);
    }
    if (!allowance_left(&visit->peer->wrong_codes, WRONG_CODE_RATE, visit->now)) {
        return fault_too_fast(&visit->fault, "server.too_many_guesses",
                              WRONG_CODE_RATE.interval_ms);
    }
    if (visit->room && needs != NEEDS_MEMBER) {
        return true;
    }
    if (visit->room) {
        fault_set(&visit->fault, FAULT_BAD_TOKEN, "server.bad_token", NULL);
    }
    if (visit->room || visit->fault.kind == FAULT_NOT_FOUND) {
        allowance_take(&visit->peer->wrong_codes, WRONG_CODE_RATE, visit->now);
    }
    return false;
}

static bool follow(Visit *visit, const Route *route) {
    if (route->method == EVHTTP_REQ_POST) {
        visit->body = request_body(visit->request, &visit->fault);
        if (!visit->body) {
            return false;
        }
    }
    return (route->needs == NEEDS_NOTHING || identify(visit, route->needs)) && route->answer(visit);
}

static bool answer(Visit *visit) {
    const Request *request = visit->request;
    if (request->connection->over_limit) {
        return fault_set(&visit->fault, FAULT_FULL, "server.too_many_connections", NULL);
    }
    if (!peer_may(visit, &visit->peer->requests, REQUEST_RATE, "server.too_fast")) {
        return false;
    }
    if (!host_is_ours(request, visit->site->listening.host, visit->site->allowed_hosts)) {
        host_refuse(request);
        return true;
    }
    if (request_is_foreign(request)) {
        return fault_set(&visit->fault, FAULT_FORBIDDEN, "server.other_origin", NULL);
    }
    enum evhttp_cmd_type method = evhttp_request_get_command(request->http);
    for (const Route *route = ROUTES; route < ROUTES + COUNT_OF(ROUTES); route++) {
        if (route->method == method && matches(visit, route->pattern, request_path(request))) {
            return follow(visit, route);
        }
    }
    if (method != EVHTTP_REQ_GET && method != EVHTTP_REQ_HEAD) {
        return fault_set(&visit->fault, FAULT_NOT_FOUND, "server.no_page", NULL);
    }
    return reply_page(request, &visit->fault);
}

void routes_answer(Site *site, const Request *request) {
    Visit visit = {
        .site = site, .request = request, .peer = request->connection->peer, .now = site->hall.now};
    if (!answer(&visit)) {
        reply_fault(request, &visit.fault);
    }
    json_decref(visit.body);
}
