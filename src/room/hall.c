#include "room/hall.h"

#include "room/device.h"
#include "table/saved.h"

#include <string.h>

enum {
    ESTIMATE_POLL_MS = 250,
    THINKING_PATIENCE_MS = 20,
    CHECKPOINT_AFTER_MS = 5000,
    USE_PRECISION_SECONDS = 60 * 60,
};

static void drop_room(Hall *hall, int index) {
    devices_hang_up(hall->rooms[index]);
    room_free(hall->rooms[index]);
    hall->rooms[index] = hall->rooms[--hall->room_count];
}

void hall_close(Hall *hall) {
    while (hall->room_count > 0) {
        drop_room(hall, 0);
    }
}

static Room *open_room(const Hall *hall, const char *code) {
    for (int i = 0; i < hall->room_count; i++) {
        if (memcmp(hall->rooms[i]->code, code, ROOM_CODE_SIZE) == 0) {
            return hall->rooms[i];
        }
    }
    return NULL;
}

static bool has_space(const Hall *hall, Denial *denial) {
    return hall->room_count < MAX_ROOMS ||
           deny(denial, DENIED_FULL, "server.too_many_rooms", ARGS(NUMBER_ARG("max", MAX_ROOMS)));
}

Room *hall_new_room(Hall *hall, Denial *denial) {
    char code[ROOM_CODE_SIZE];
    while (has_space(hall, denial)) {
        secret_draw(code, sizeof code, hall->services.table.draw);
        Buffer saved = {0};
        bool read = store_get_room(hall->services.table.store, code, &saved, &denial->error);
        bool taken = saved.length > 0 || open_room(hall, code);
        buffer_free(&saved);
        if (!read) {
            deny_as(denial, DENIED_NOT_SAVED);
            break;
        }
        if (!taken) {
            return hall->rooms[hall->room_count++] = room_new(&hall->services, code);
        }
    }
    return NULL;
}

static bool no_such_room(Denial *denial) {
    return deny(denial, DENIED_NOT_FOUND, "server.no_room", NULL);
}

static bool read_saved_state(Room *room, Denial *denial) {
    Buffer saved = {0};
    bool read =
        (store_get_room(room->services->table.store, room->code, &saved, &denial->error) ||
         deny_as(denial, DENIED_NOT_SAVED)) &&
        (saved.length > 0 || no_such_room(denial)) &&
        (state_read(&room->state, saved.data) ||
         deny(denial, DENIED_REFUSED, "server.damaged_room", ARGS(TEXT_ARG("room", room->code))));
    buffer_free(&saved);
    room->state.handover.due = room->services->now() + VETO_MS;
    room->changed = false;
    return read;
}

static bool load(Hall *hall, Room *room, Denial *denial) {
    if (!read_saved_state(room, denial)) {
        return false;
    }
    if (!hall->services.keeps_rooms &&
        hall->services.table.date() - room->state.used > ROOM_KEPT_SECONDS) {
        store_delete_room(hall->services.table.store, room->code);
        store_commit(hall->services.table.store,
                     &denial->error); // it is refused even if this fails
        return no_such_room(denial);
    }
    if (!has_space(hall, denial)) {
        return false;
    }
    if (room_open_table(room, room->active_at, &denial->error)) {
        return true;
    }
    room->state.at_table = false; // a room outlasts the deletion of its game
    return saved_is_gone(&denial->error) || deny_as(denial, DENIED_REFUSED);
}

Room *hall_find_room(Hall *hall, const char *typed, Denial *denial) {
    char code[ROOM_CODE_SIZE];
    if (!secret_read(code, sizeof code, typed)) {
        no_such_room(denial);
        return NULL;
    }
    Room *room = open_room(hall, code);
    if (room) {
        return room;
    }
    room = room_new(&hall->services, code);
    if (!load(hall, room, denial)) {
        room_free(room);
        return NULL;
    }
    return hall->rooms[hall->room_count++] = room;
}

// Puts every touched room back as it was last saved. The tables have done so already.
static void roll_back(Hall *hall, Millis now) {
    for (int i = hall->room_count - 1; i >= 0; i--) {
        Room *room = hall->rooms[i];
        Denial ignored;
        if (!room->touched) {
            continue;
        }
        room->retry_at = now + RETRY_MS;
        for (int m = 0; m < room->state.member_count; m++) { // a repeat must now be acted on
            memset(room->state.members[m].done, 0, sizeof room->state.members[m].done);
        }
        if ((room->changed && !read_saved_state(room, &ignored)) ||
            !room_open_table(room, now, &ignored.error)) {
            drop_room(hall, i); // it is new, or its members' next request will say what is wrong
        }
    }
}

static bool save(Hall *hall, Millis now) {
    Table *tables[MAX_ROOMS];
    size_t table_count = 0;
    int64_t date = hall->services.table.date();
    for (int i = 0; i < hall->room_count; i++) {
        Room *room = hall->rooms[i];
        if (room->touched && room->table) {
            tables[table_count++] = room->table;
        }
        if (room->touched && (room->changed || date - room->state.used > USE_PRECISION_SECONDS)) {
            Buffer text = {0};
            room->changed = true;
            room->state.used = date;
            state_write(&text, &room->state);
            store_put_room(hall->services.table.store, room->code, text.data);
            buffer_free(&text);
        }
    }
    if (!table_commit(hall->services.table.store, tables, table_count, &hall->trouble)) {
        roll_back(hall, now);
        return false;
    }
    for (int i = 0; i < hall->room_count; i++) {
        Room *room = hall->rooms[i];
        if (room->touched && room->changed) {
            room->version++;
            room->changed = false;
        }
    }
    return true;
}

// What follows from the saved tables, such as scores. If it cannot be saved it follows again later.
static void follow_tables(Hall *hall, Millis now) {
    bool changed = false;
    for (int i = 0; i < hall->room_count; i++) {
        if (hall->rooms[i]->touched) {
            room_follow_table(hall->rooms[i], now);
            changed |= hall->rooms[i]->changed;
        }
    }
    if (changed) {
        save(hall, now);
    }
}

static bool wants_estimate(const Room *room) {
    return room->devices && room->estimate.expert.games == 0 && !room_in_game(room);
}

static void ask_estimate(Room *room, Millis now) {
    const RoomServices *services = room->services;
    const Setup *setup = &room->state.plan.board.setup;
    if (memcmp(setup, &room->estimated, sizeof *setup) != 0) {
        room->estimated = *setup;
        room->estimate = (Estimate){0};
        room->estimate_at = now + ESTIMATE_POLL_MS; // the host may not have finished
    }
    if (wants_estimate(room) && room->estimate_at <= now) {
        room->estimate_at = now + ESTIMATE_POLL_MS;
        uint64_t games = estimate_games(&room->estimate);
        services->estimate(services->estimator, setup, &room->estimate);
        room->touched |= estimate_games(&room->estimate) != games;
    }
}

static void note_host(Room *room, Millis now) {
    const Member *host = room_member(room, room->state.host);
    if (host && host->connected) {
        room->host_seen_at = now;
    }
}

static bool needs_attention(const Room *room, Millis now) {
    return room->touched || room->due <= now;
}

// Bots answer one by one and almost at once, so what a run of them does is shown together.
static Millis time_to_publish(Room *room, Millis now) {
    if (!room->table || !table_is_thinking(room->table)) {
        return now;
    }
    room->publish_by = room->publish_by ? room->publish_by : now + THINKING_PATIENCE_MS;
    return room->publish_by;
}

void hall_take_answer(Hall *hall, Thinker *thinker) {
    Millis now = hall->services.now();
    const Table *table = table_take_answer(thinker, now);
    for (int i = 0; table && i < hall->room_count; i++) {
        Room *room = hall->rooms[i];
        if (room->table == table) {
            Millis due = time_to_publish(room, now);
            room->touched = true;
            hall->due = due < hall->due ? due : hall->due;
            break;
        }
    }
}

static void publish(Hall *hall, Room *room, Millis now) {
    if (room->touched && time_to_publish(room, now) > now) {
        room->due = room->publish_by;
        return;
    }
    room->publish_by = 0;
    ask_estimate(room, now);
    if (room->touched) {
        room->touched = false;
        hall->busy_at = now;
        note_host(room, now);
        devices_publish(room, now);
    }
    room->due = wants_estimate(room) ? room->estimate_at : room_next_tick(room);
}

bool hall_flush(Hall *hall, Denial *denial) {
    Millis now = hall->services.now();
    for (int i = 0; i < hall->room_count; i++) {
        if (needs_attention(hall->rooms[i], now) && room_next_tick(hall->rooms[i]) <= now) {
            room_tick(hall->rooms[i], now);
        }
    }
    bool saved = save(hall, now);
    if (saved) {
        follow_tables(hall, now);
    } else {
        *denial = (Denial){.kind = DENIED_NOT_SAVED, .error = hall->trouble};
    }
    hall->due = NEVER;
    for (int i = 0; i < hall->room_count; i++) {
        Room *room = hall->rooms[i];
        if (needs_attention(room, now)) {
            publish(hall, room, now);
        }
        hall->due = room->due < hall->due ? room->due : hall->due;
    }
    return saved;
}

void hall_sweep(Hall *hall) {
    Millis now = hall->services.now();
    for (int i = hall->room_count - 1; i >= 0; i--) {
        Room *room = hall->rooms[i];
        if (room->devices) {
            room->active_at = now;
        }
        note_host(room, now);
        bool host_lost = room_host_is_lost(room, now);
        room->touched |= host_lost != room->host_lost;
        room->host_lost = host_lost;
        if (!room->touched && now - room->active_at >= ROOM_IDLE_MS) {
            drop_room(hall, i);
        }
    }
    if (now - hall->busy_at >= CHECKPOINT_AFTER_MS) {
        store_checkpoint(hall->services.table.store);
    }
}
