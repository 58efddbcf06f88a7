#include "server/mirror.h"

#include "agents/json.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/rng.h"
#include "server/fields.h"
#include "server/show.h"

static const char *const SECTION_KEYS[SECTION_COUNT] = {"room", "setup",    "notices", "you",
                                                        "game", "decision", "clock"};

static uint64_t stamp_of(const uint64_t *facts, size_t count) {
    uint64_t stamp = 0;
    for (size_t i = 0; i < count; i++) {
        stamp = rng_mix(stamp + facts[i] + 1);
    }
    return stamp;
}

// Keeps `value` in `*last`, and returns whether it differs from what was there.
static bool is_news(uint64_t *last, uint64_t value) {
    bool differs = *last != value;
    *last = value;
    return differs;
}

Edition edition_new(const Room *room, uint64_t connected, Millis now) {
    const uint64_t facts[] = {
        room->version,
        room_phase(room),
        room_presence_is_public(room) ? connected : UINT64_MAX,
        room_host_is_lost(room, now),
        room_is_deserted(room, now),
        room->forecast.games,
    };
    return (Edition){.room = room,
                     .now = now,
                     .connected = connected,
                     .stamp = stamp_of(facts, COUNT_OF(facts))};
}

void edition_free(Edition *edition) {
    for (Lang lang = 0; lang < LANG_COUNT; lang++) {
        for (Section section = 0; section < COMMON_SECTIONS; section++) {
            buffer_free(&edition->texts[lang][section]);
        }
        buffer_free(&edition->games[lang][0]);
        buffer_free(&edition->games[lang][1]);
    }
}

void mirror_free(Mirror *mirror) {
    reader_clear(&mirror->reader);
    buffer_free(&mirror->seats);
}

void message_add(Buffer *message, const char *key, json_t *value) {
    buffer_add(message, ",\"");
    buffer_add(message, key);
    buffer_add(message, "\":");
    buffer_add_json_line(message, value);
    buffer_truncate(message, message->length - 1);
}

// Takes back the section that begins at `start` if the client has it already.
static void keep_if_news(Buffer *message, size_t start, Mirror *mirror, Section section) {
    if (!is_news(&mirror->sent[section],
                 hash_bytes(message->data + start, message->length - start))) {
        buffer_truncate(message, start);
    }
}

static void add_if_news(Buffer *message, Mirror *mirror, Section section, json_t *value) {
    size_t start = message->length;
    message_add(message, SECTION_KEYS[section], value);
    keep_if_news(message, start, mirror, section);
}

static void add_common(Buffer *message, Mirror *mirror, Edition *edition) {
    const Room *room = edition->room;
    Lang lang = mirror->lang;
    Buffer *texts = edition->texts[lang];
    if (texts[SECTION_ROOM].length == 0) {
        json_t *values[COMMON_SECTIONS] = {show_room(room, edition->connected, lang),
                                           show_setup(room, lang), show_notices(room, lang)};
        for (Section section = 0; section < COMMON_SECTIONS; section++) {
            message_add(&texts[section], SECTION_KEYS[section], values[section]);
        }
    }
    for (Section section = 0; section < COMMON_SECTIONS; section++) {
        size_t start = message->length;
        buffer_add(message, buffer_text(&texts[section]));
        keep_if_news(message, start, mirror, section);
    }
}

// Its text changes with every millisecond, so it is compared by when it ends.
static void add_clock(Buffer *message, Mirror *mirror, const TableStatus *status, Millis now) {
    uint64_t clock[3] = {0};
    if (status->clock_length > 0) {
        clock[0] = status->clock_length;
        clock[1] = status->clock_ends;
        clock[2] = status->paused || status->clock_waits;
    }
    if (is_news(&mirror->sent[SECTION_CLOCK], stamp_of(clock, COUNT_OF(clock)))) {
        message_add(message, SECTION_KEYS[SECTION_CLOCK], show_clock(status, now));
    }
}

static void add_no_game(Buffer *message, Mirror *mirror, Millis now) {
    if (mirror->sent[SECTION_GAME] == 0 || mirror->reader.game) {
        message_add(message, "log", json_pack("{si s[]}", "from", 0, "lines"));
    }
    add_if_news(message, mirror, SECTION_GAME, json_null());
    add_if_news(message, mirror, SECTION_DECISION, json_null());
    add_clock(message, mirror, &(TableStatus){0}, now);
    reader_clear(&mirror->reader);
    mirror->log_has_more = false;
}

static void add_game_section(Buffer *message, Mirror *mirror, Edition *edition) {
    const Room *room = edition->room;
    const Reader *reader = &mirror->reader;
    Pointers pointers = table_pointers(room->table, reader->view.viewer);
    const uint64_t facts[] = {room->version, reader->seat_news, pointers.pointing,
                              hash_bytes((const char *)pointers.at, sizeof pointers.at)};
    if (is_news(&mirror->seats_stamp, stamp_of(facts, COUNT_OF(facts))) ||
        mirror->seats.length == 0) {
        buffer_truncate(&mirror->seats, 0);
        message_add(&mirror->seats, "card", show_card(&reader->view, mirror->lang));
        message_add(&mirror->seats, "seats", show_seats(room, reader));
    }
    Buffer *shared = &edition->games[mirror->lang][reader->view.viewer == VIEWER_JUDGE];
    if (shared->length == 0) {
        message_add(shared, SECTION_KEYS[SECTION_GAME], show_game(room, reader));
        buffer_truncate(shared, shared->length - 1); // reopens the object
    }
    size_t start = message->length;
    buffer_add(message, buffer_text(shared));
    buffer_add(message, buffer_text(&mirror->seats));
    buffer_add_char(message, '}');
    keep_if_news(message, start, mirror, SECTION_GAME);
}

static void add_game(Buffer *message, Mirror *mirror, Edition *edition, int member, int viewer) {
    const Room *room = edition->room;
    if (!reader_follows(&mirror->reader, room, viewer)) {
        buffer_free(&mirror->seats);
    }
    size_t said = 0;
    bool resumes = mirror->after && table_voice_position(room->table, member, mirror->after, &said);
    mirror->after = 0;
    json_t *speak =
        reader_catch_up(&mirror->reader, room, viewer, mirror->lang, resumes ? &said : NULL);
    add_game_section(message, mirror, edition);
    add_if_news(message, mirror, SECTION_DECISION, show_decision(room, &mirror->reader));
    add_clock(message, mirror, table_status(room->table), edition->now);
    if (json_array_size(speak) > 0) {
        message_add(message, "speak", json_incref(speak));
    }
    json_decref(speak);
    PromptId cue = table_status(room->table)->cue;
    if (is_news(&mirror->cue, (uint64_t)cue)) {
        message_add(message, "cue", id_to_json(cue));
    }
}

void mirror_update(Buffer *message, Mirror *mirror, Edition *edition, const Member *member,
                   bool caught_up) {
    const Room *room = edition->room;
    bool in_lobby = room_phase(room) == PHASE_LOBBY;
    int viewer = in_lobby ? VIEWER_PUBLIC : room_viewer(room, member);
    bool changed = is_news(&mirror->stamp, edition->stamp);
    if (changed) {
        add_common(message, mirror, edition);
    }
    changed |= !in_lobby && is_news(&mirror->revision, table_revision(room->table, viewer));
    if (changed) {
        add_if_news(message, mirror, SECTION_YOU, show_you(room, member, edition->now));
    }
    if (changed && in_lobby) {
        add_no_game(message, mirror, edition->now);
    } else if (changed || viewer == VIEWER_JUDGE) { // only the judge is told who is awaited
        add_game(message, mirror, edition, member->id, viewer);
    }
    if (!in_lobby && (caught_up || !mirror->log_has_more || !mirror->reader.log_begun)) {
        json_t *log = reader_log(&mirror->reader, room, &mirror->log_has_more);
        if (log) {
            message_add(message, "log", log);
        }
    }
}
