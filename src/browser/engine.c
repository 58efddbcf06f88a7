#include "browser/engine.h"

#include "base/memory.h"
#include "browser/call.h"
#include "browser/estimator.h"
#include "browser/page.h"
#include "room/device.h"
#include "room/fields.h"
#include "room/page_catalog.h"
#include "text/fold.h"
#include "json/writer.h"

// A module is one page's, and so has one of each.
static struct {
    Hall hall;
    Caller caller;
    Device *device;
    SlowEstimator estimator;
    uint64_t seed;
    Buffer reply;
} engine;

static Millis now(void) {
    return (Millis)page_now();
}

static int64_t date(void) {
    return (int64_t)page_date();
}

static void deliver(void *line, const Buffer *message) {
    (void)line;
    page_deliver(message->data);
}

static void forget_device(void *line) {
    (void)line;
    engine.device = NULL;
}

// As at the terminal, each game after the first takes the next seed.
static void deal_by_seed(TableConfig *config) {
    static uint64_t seed;
    seed = engine.seed++;
    config->seed = &seed;
}

static bool answer_with(PageCall *call, json_t *answer) {
    if (answer) {
        write_json(call->answer, "%j", answer);
    }
    return answer != NULL;
}

static bool call_tick(PageCall *call) {
    return answer_with(call, json_object());
}

// Lets go of all that was read from the shelf, which another tab may since have changed.
static bool call_open(PageCall *call) {
    const char *seed = NULL;
    if (!optional_text(call->fields, "seed", &seed, &call->denial)) {
        return false;
    }
    hall_close(&engine.hall);
    engine.caller.trusted = true;
    engine.hall.services = (RoomServices){
        .table = {.store = (Store *)&engine, .date = date, .draw = page_draw}, // any but NULL
        .now = now,
        .keeps_rooms = true,
        .estimate = slow_estimator_ask,
        .estimator = &engine.estimator,
        .deliver = deliver,
        .hang_up = forget_device,
        .rig = seed && fold_unsigned(seed, &engine.seed) ? deal_by_seed : NULL,
    };
    return call_tick(call);
}

static bool call_catalog(PageCall *call) {
    page_catalog_write(call->answer, call->petition.lang);
    return true;
}

static bool call_create(PageCall *call) {
    return answer_with(call, reception_create(call->hall, &call->petition, &call->denial));
}

static bool call_act(PageCall *call) {
    return answer_with(call, reception_act(call->hall, &call->petition, &call->denial));
}

static bool call_listen(PageCall *call) {
    Member *member = NULL;
    Room *room = reception_find(call->hall, &call->petition, &member, &call->denial);
    if (!room) {
        return false;
    }
    if (engine.device) {
        device_close(engine.device);
    }
    DeviceOptions options = {
        .lang = call->petition.lang,
        .after = json_integer_value(json_object_get(call->fields, "after")),
        .patches = true,
    };
    engine.device = device_open(room, member, options);
    return call_tick(call);
}

static const struct {
    const char *name;
    bool (*answer)(PageCall *call);
} CALLS[] = {
    {"open", call_open},       {"catalog", call_catalog},     {"create", call_create},
    {"act", call_act},         {"listen", call_listen},       {"tick", call_tick},
    {"games", call_games},     {"record", call_record},       {"replay", call_replay},
    {"review", call_review},   {"example", call_example},     {"solve", call_solve},
    {"compare", call_compare}, {"standings", call_standings}, {"amend", call_amend},
    {"import", call_import},   {"export", call_export},       {"delete", call_delete},
    {"play_on", call_play_on},
};

static bool answer(PageCall *call) {
    const char *names[COUNT_OF(CALLS)];
    for (size_t i = 0; i < COUNT_OF(CALLS); i++) {
        names[i] = CALLS[i].name;
    }
    const char *lang = "";
    int index = 0;
    if (!optional_text(call->fields, "lang", &lang, &call->denial) ||
        !optional_text(call->fields, "room", &call->petition.room, &call->denial) ||
        !optional_text(call->fields, "token", &call->petition.token, &call->denial) ||
        !field_choice(call->fields, "call", names, COUNT_OF(names), &index, &call->denial)) {
        return false;
    }
    lang_parse(lang, &call->petition.lang);
    return CALLS[index].answer(call);
}

static void write_denial(const PageCall *call) {
    json_t *denial = denial_to_json(&call->denial, call->petition.lang);
    json_object_set_new(denial, "line", json_integer(call->denial.error.line));
    write_json(call->answer, "%j", denial);
}

// How long the engine can wait for the next call, or NEVER.
static Millis work_until_idle(void) {
    Denial never; // the shelf refuses nothing
    do {
        hall_flush(&engine.hall, &never);
    } while (engine.device && device_drained(engine.device));
    bool in_lobby = engine.hall.room_count > 0 && !room_in_game(engine.hall.rooms[0]);
    if (!in_lobby) {
        slow_estimator_stop(&engine.estimator);
    }
    if (slow_estimator_work(&engine.estimator) || engine.hall.due <= now()) {
        return 0;
    }
    return engine.hall.due == NEVER ? NEVER : engine.hall.due - now();
}

const char *engine_call(const char *call, const char *bytes, size_t size) {
    json_t *fields = json_loads(call, 0, NULL);
    PageCall page_call = {
        .hall = &engine.hall,
        .petition = {&engine.caller, "", "", json_object_get(fields, "body"), LANG_EN},
        .fields = fields,
        .bytes = bytes,
        .size = size,
        .answer = &engine.reply,
    };
    buffer_truncate(&engine.reply, 0);
    write_json(&engine.reply, "{'answer':");
    if (!(fields ? answer(&page_call) : refuse(&page_call.denial, "page.bad_text"))) {
        write_denial(&page_call);
    }
    json_decref(fields);
    Millis wait = engine.hall.services.now ? work_until_idle() : NEVER;
    write_json(&engine.reply, wait == NEVER ? "'due':null}" : "'due':%l}", wait > 0 ? wait : 0);
    return engine.reply.data;
}
