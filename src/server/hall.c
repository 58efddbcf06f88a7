#include "server/hall.h"

#include "base/memory.h"
#include "server/stream.h"
#include "system/clock.h"

#include <stdlib.h>
#include <string.h>

enum {
    FORECAST_POLL_MS = 250,
    CHECKPOINT_AFTER_MS = 5000,
    USE_PRECISION_SECONDS = 60 * 60,
};

static void drop_room(Hall *hall, int index) {
    streams_end(hall->rooms[index]);
    room_free(hall->rooms[index]);
    hall->rooms[index] = hall->rooms[--hall->room_count];
}

void hall_close(Hall *hall) {
    while (hall->room_count > 0) {
        drop_room(hall, 0);
    }
    free(hall->receipts);
}

static Room *open_room(const Hall *hall, const char *code) {
    for (int i = 0; i < hall->room_count; i++) {
        if (memcmp(hall->rooms[i]->code, code, ROOM_CODE_SIZE) == 0) {
            return hall->rooms[i];
        }
    }
    return NULL;
}

static bool has_space(const Hall *hall, Fault *fault) {
    return hall->room_count < MAX_ROOMS || fault_set(fault, FAULT_FULL, "server.too_many_rooms",
                                                     ARGS(NUMBER_ARG("max", MAX_ROOMS)));
}

static void touch(Hall *hall, Room *room) {
    room->touched = true;
    event_active(hall->wake, 0, 0);
}

Room *hall_new_room(Hall *hall, Fault *fault) {
    if (!has_space(hall, fault)) {
        return NULL;
    }
    char code[ROOM_CODE_SIZE];
    for (bool taken = true; taken;) {
        secret_draw(code, sizeof code);
        Buffer saved = {0};
        bool read = store_get_room(hall->store, code, &saved, &fault->error);
        taken = saved.length > 0 || open_room(hall, code);
        buffer_free(&saved);
        if (!read) {
            fault_is(fault, FAULT_NOT_SAVED);
            return NULL;
        }
    }
    return hall->rooms[hall->room_count++] = room_new(hall->store, code, hall->now);
}

static bool restore(Room *room, Millis now, Error *error) {
    if (!room_state_read(&room->state, buffer_text(&room->saved))) {
        return error_set(error, 0, "server.damaged_room", ARGS(TEXT_ARG("room", room->code)));
    }
    room->state.handover.due = now + VETO_MS;
    room->changed = false;
    return true;
}

static bool no_such_room(Fault *fault) {
    return fault_set(fault, FAULT_NOT_FOUND, "server.no_room", NULL);
}

static bool load(Hall *hall, Room *room, Fault *fault) {
    if (!store_get_room(hall->store, room->code, &room->saved, &fault->error)) {
        return fault_is(fault, FAULT_NOT_SAVED);
    }
    if (room->saved.length == 0) {
        return no_such_room(fault);
    }
    if (!restore(room, hall->now, &fault->error)) {
        return fault_is(fault, FAULT_REFUSED);
    }
    if (clock_wall_seconds() - room->state.used > ROOM_KEPT_SECONDS) {
        store_delete_room(hall->store, room->code);
        store_commit(hall->store, &fault->error); // if it fails, the room is refused all the same
        return no_such_room(fault);
    }
    return has_space(hall, fault) &&
           (room_open_table(room, hall->now, &fault->error) || fault_is(fault, FAULT_REFUSED));
}

Room *hall_find_room(Hall *hall, const char *typed, Fault *fault) {
    char code[ROOM_CODE_SIZE];
    if (!secret_read(code, sizeof code, typed)) {
        no_such_room(fault);
        return NULL;
    }
    Room *room = open_room(hall, code);
    if (room) {
        return room;
    }
    room = room_new(hall->store, code, hall->now);
    if (!load(hall, room, fault)) {
        room_free(room);
        return NULL;
    }
    touch(hall, room);
    return hall->rooms[hall->room_count++] = room;
}

Room *hall_room_of_token(Hall *hall, const char *token) {
    for (int i = 0; i < hall->room_count; i++) {
        if (room_member_by_token(hall->rooms[i], token)) {
            return hall->rooms[i];
        }
    }
    return NULL;
}

void hall_acknowledge(Hall *hall, Room *room, const Request *request, json_t *answer) {
    hall->receipts = memory_grow(hall->receipts, &hall->receipt_capacity, hall->receipt_count + 1,
                                 sizeof(Receipt));
    hall->receipts[hall->receipt_count++] = (Receipt){*request, answer};
    touch(hall, room);
}

// Puts every touched room back as it was last saved. The tables have done so already.
static void roll_back(Hall *hall) {
    for (int i = hall->room_count - 1; i >= 0; i--) {
        Room *room = hall->rooms[i];
        Error ignored;
        if (!room->touched) {
            continue;
        }
        room->retry_at = hall->now + RETRY_MS;
        for (int m = 0; m < room->state.member_count; m++) { // a repeat must now be acted on
            memset(room->state.members[m].done, 0, sizeof room->state.members[m].done);
        }
        if ((room->changed && !restore(room, hall->now, &ignored)) ||
            !room_open_table(room, hall->now, &ignored)) {
            drop_room(hall, i); // it is new, or its members' next request will say what is wrong
        }
    }
}

static bool save(Hall *hall, Error *error) {
    Table *tables[MAX_ROOMS];
    Buffer states[MAX_ROOMS] = {0};
    size_t table_count = 0;
    int room_count = hall->room_count;
    int64_t today = clock_wall_seconds();
    for (int i = 0; i < room_count; i++) {
        Room *room = hall->rooms[i];
        if (room->touched && room->table) {
            tables[table_count++] = room->table;
        }
        if (room->touched && (room->changed || today - room->state.used > USE_PRECISION_SECONDS)) {
            room->state.used = today;
            room_state_write(&states[i], &room->state);
            store_put_room(hall->store, room->code, states[i].data);
        }
    }
    bool saved = table_commit(hall->store, tables, table_count, error);
    for (int i = 0; i < room_count; i++) {
        Room *room = hall->rooms[i];
        if (saved && states[i].data) {
            buffer_free(&room->saved);
            room->saved = states[i];
            room->version++;
            room->changed = false;
        } else {
            buffer_free(&states[i]);
        }
    }
    if (!saved) {
        hall->trouble = *error;
        roll_back(hall);
    }
    return saved;
}

// What follows from the saved tables, such as scores. If it cannot be saved it follows again later.
static void follow_tables(Hall *hall) {
    bool changed = false;
    Error ignored;
    for (int i = 0; i < hall->room_count; i++) {
        Room *room = hall->rooms[i];
        if (room->touched) {
            room_open_table(room, hall->now, &ignored);
            room_follow_table(room, hall->now);
            changed |= room->changed;
        }
    }
    if (changed) {
        save(hall, &ignored);
    }
}

static bool wants_forecast(const Room *room) {
    return room->streams && room->forecast.games == 0 && !room_in_game(room);
}

static void ask_forecast(Hall *hall, Room *room) {
    const Setup *setup = &room->state.plan.board.setup;
    if (memcmp(setup, &room->forecast_setup, sizeof *setup) != 0) {
        room->forecast_setup = *setup;
        room->forecast.games = 0;
        room->forecast_at = hall->now + FORECAST_POLL_MS; // the host may not have finished
    }
    if (wants_forecast(room) && room->forecast_at <= hall->now) {
        room->forecast_at = hall->now + FORECAST_POLL_MS;
        Forecast forecast;
        if (forecaster_ask(hall->forecaster, setup, &forecast)) {
            room->forecast = forecast;
            room->touched = true;
        }
    }
}

static void send_receipts(Hall *hall, const Fault *fault) {
    for (size_t i = 0; i < hall->receipt_count; i++) {
        Receipt *receipt = &hall->receipts[i];
        if (fault) {
            json_decref(receipt->answer);
            reply_fault(&receipt->request, fault);
        } else {
            reply_json(&receipt->request, receipt->answer);
        }
    }
    hall->receipt_count = 0;
}

// Returns when the room next needs attention.
static Millis publish(Hall *hall, Room *room) {
    ask_forecast(hall, room);
    if (room->touched) {
        room->touched = false;
        hall->busy_at = hall->now;
        if (member_is_connected(room, room->state.host)) {
            room->host_seen_at = hall->now;
        }
        streams_publish(room, hall->now);
    }
    return wants_forecast(room) ? room->forecast_at : room_next_tick(room);
}

Millis hall_flush(Hall *hall) {
    for (int i = 0; i < hall->room_count; i++) {
        if (room_next_tick(hall->rooms[i]) <= hall->now) {
            room_tick(hall->rooms[i], hall->now);
        }
    }
    Fault fault = {.kind = FAULT_NOT_SAVED};
    bool saved = save(hall, &fault.error);
    if (saved) {
        follow_tables(hall);
    }
    Millis next = NEVER;
    for (int i = 0; i < hall->room_count; i++) {
        Millis due = publish(hall, hall->rooms[i]);
        next = due < next ? due : next;
    }
    send_receipts(hall, saved ? NULL : &fault);
    return next;
}

void hall_sweep(Hall *hall) {
    for (int i = hall->room_count - 1; i >= 0; i--) {
        Room *room = hall->rooms[i];
        if (room->streams) {
            room->active_at = hall->now;
        }
        if (member_is_connected(room, room->state.host)) {
            room->host_seen_at = hall->now;
        }
        bool host_lost = room_host_is_lost(room, hall->now);
        if (host_lost != room->host_lost) {
            room->host_lost = host_lost;
            touch(hall, room);
        }
        streams_keep_alive(room, hall->now);
        if (!room->touched && hall->now - room->active_at >= ROOM_IDLE_MS) {
            drop_room(hall, i);
        }
    }
    if (hall->now - hall->busy_at >= CHECKPOINT_AFTER_MS) {
        store_checkpoint(hall->store);
    }
}
