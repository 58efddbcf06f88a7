#include "room/message.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/rng.h"
#include "room/sections.h"
#include "view/lovers.h"
#include "json/writer.h"

#define STAMP(...) stamp_of((uint64_t[]){__VA_ARGS__}, COUNT_OF(((uint64_t[]){__VA_ARGS__})))
#define HASH(value) hash_bytes((const char *)&(value), sizeof(value))

_Static_assert(MAX_MEMBERS <= 64, "sets of members are 64-bit masks");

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

// If so, it is left empty for writing.
static bool is_stale(Passage *passage, uint64_t stamp) {
    bool stale = is_news(&passage->stamp, stamp);
    if (stale) {
        buffer_truncate(&passage->text, 0);
        passage->hash = 0;
    }
    return stale;
}

// Whether the recipient lacks this text for the part. From now on it is taken to have it.
static bool lacks(Recipient *to, MessagePart part, Passage *passage) {
    if (!passage->hash) {
        passage->hash = hash_bytes(passage->text.data, passage->text.length);
    }
    return is_news(&to->sent[part], passage->hash);
}

static void add_shared(Buffer *out, Recipient *to, const Room *room, Readership *shared,
                       MessagePart part, void (*write)(Buffer *, const Room *, Lang)) {
    Passage *passage = &shared->parts[part];
    if (passage->text.length == 0) {
        write(&passage->text, room, to->lang);
    }
    if (lacks(to, part, passage)) {
        write_json(out, "%r", &passage->text);
    }
}

// Takes back what has been written since `start`, if the recipient has it already.
static void keep_if_lacking(Buffer *out, size_t start, Recipient *to, MessagePart part) {
    size_t first = start + (out->data[start] == ',');
    if (!is_news(&to->sent[part], hash_bytes(out->data + first, out->length - first))) {
        buffer_truncate(out, start);
    }
}

// Of all that a view says of the seats, which calls and speeches leave alone.
static uint64_t seats_stamp(View view) {
    view.day = 0;
    view.night = false;
    view.step = 0;
    view.called = 0;
    view.speaker = NO_SEAT;
    return HASH(view);
}

Edition edition_new(const Room *room, Millis now) {
    uint64_t connected = 0;
    for (int i = 0; i < room->state.member_count; i++) {
        connected |= (uint64_t)room->state.members[i].connected << i;
    }
    uint64_t stamp = STAMP(
        room->version, room_phase(room), room_presence_is_public(room) ? connected : UINT64_MAX,
        room_host_is_lost(room, now), room_is_deserted(room, now), estimate_games(&room->estimate));
    return (Edition){room, now, stamp,
                     .seats_stamp =
                         STAMP(room->version, room->table ? seats_stamp(*room_view(room)) : 0)};
}

void edition_free(Edition *edition) {
    for (int i = 0; i < LANG_COUNT * 2; i++) {
        Readership *shared = &edition->readerships[i / 2][i % 2];
        for (MessagePart part = 0; part < SHARED_PARTS; part++) {
            buffer_free(&shared->parts[part].text);
        }
        buffer_free(&shared->script.text);
        for (int slot = 0; slot < SHARED_LINES; slot++) {
            buffer_free(&shared->lines.lines[slot]);
        }
    }
}

static void add_game(Buffer *out, Recipient *to, const Edition *edition, Readership *shared) {
    const Room *room = edition->room;
    const View *view = &to->view;
    Pointers pointers = table_pointers(room->table, view->viewer);
    Passage *common = &shared->parts[PART_GAME];
    if (common->text.length == 0) {
        section_game(&common->text, room, to->lang, view->viewer == VIEWER_JUDGE);
    }
    if (is_stale(&to->card, STAMP(view_own_role(view), view->lovers, view_lovers_side(view)))) {
        section_card(&to->card.text, view, to->lang);
    }
    if (is_stale(&to->seats, STAMP(edition->seats_stamp, seats_stamp(*view), HASH(pointers.at),
                                   pointers.pointing, pointers.picked))) {
        section_seats(&to->seats.text, room, view, to->lang);
    }
    Passage *parts[] = {common, &to->card, &to->seats};
    size_t start = out->length;
    bool changed = false;
    write_json(out, "'game':{");
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        bool lacking = lacks(to, (MessagePart)(PART_GAME + i), parts[i]);
        if (lacking || !to->patches) {
            write_json(out, "%r", &parts[i]->text);
        }
        changed |= lacking;
    }
    write_json(out, "}");
    buffer_truncate(out, changed ? out->length : start);
    if (to->patches) { // it will not need these texts again
        buffer_free(&to->card.text);
        buffer_free(&to->seats.text);
    }
}

static void add_decision(Buffer *out, Recipient *to, const Room *room) {
    size_t start = out->length;
    section_decision(out, room, &to->view, to->lang);
    keep_if_lacking(out, start, to, PART_DECISION);
}

// Its text changes with every millisecond, so it is compared by when it ends.
static void add_clock(Buffer *out, Recipient *to, const TableStatus *status, Millis now) {
    uint64_t stamp = status->clock_length == 0 ? STAMP(0)
                                               : STAMP(status->clock_length, status->clock_ends,
                                                       status->paused || status->clock_waits);
    if (is_news(&to->clock_stamp, stamp)) {
        section_clock(out, status, now);
    }
}

static void add_script(Buffer *out, Recipient *to, const Room *room, Readership *shared,
                       int member) {
    ScriptPlace from = to->said;
    size_t items = 0;
    to->said = script_end(room->table);
    if (to->after && table_voice_position(room->table, member, to->after, &items)) {
        from = to->said;
        from.items = items;
    }
    to->after = 0;
    Passage *script = &shared->script;
    if (is_stale(script, STAMP(from.game, from.epoch, from.items, from.moment, from.reminders))) {
        Script due = script_since(room->table, &from, to->lang, to->view.viewer == VIEWER_JUDGE);
        for (size_t i = 0; i < due.count; i++) {
            write_sentence(&script->text, &due.lines[i].text);
        }
        script_free(&due);
    }
    if (script->text.length > 0) {
        write_json(out, "'speak':[%r]", &script->text);
    }
    if (is_news(&to->cue, (uint64_t)table_status(room->table)->cue)) {
        write_json(out, "'cue':'%l'", table_status(room->table)->cue);
    }
}

static void add_no_table(Buffer *out, Recipient *to, const Edition *edition) {
    if (is_news(&to->sent[PART_GAME], STAMP(PHASE_LOBBY))) {
        write_json(out, "'log':{'from':0,'lines':[]},'game':null");
        to->sent[PART_CARD] = to->sent[PART_SEATS] = 0;
    }
    add_decision(out, to, edition->room);
    add_clock(out, to, &(TableStatus){0}, edition->now);
}

static void add_table(Buffer *out, Recipient *to, const Edition *edition, Readership *shared,
                      int viewer) {
    const Room *room = edition->room;
    const TableStatus *status = table_status(room->table);
    if (to->game != status->id || to->epoch != status->epoch || to->view.viewer != viewer) {
        to->game = status->id;
        to->epoch = status->epoch;
        to->heard = (Cursor){0};
        view_start(&to->view, &room_view(room)->setup, viewer);
        to->card.stamp = to->seats.stamp = to->decision_stamp = 0;
        to->log = (LogPlace){.narrator = room_narrator(room, to->lang, viewer)};
    }
    table_follow(room->table, &to->view, &to->heard);
    add_game(out, to, edition, shared);
    if (is_news(&to->decision_stamp, STAMP(HASH(*table_prompt(room->table, viewer)), edition->stamp,
                                           to->seats.stamp, room_view(room)->night))) {
        add_decision(out, to, room);
    }
    add_clock(out, to, status, edition->now);
}

void message_write(Buffer *out, Recipient *to, Edition *edition, const Member *member) {
    const Room *room = edition->room;
    bool at_table = room_phase(room) != PHASE_LOBBY;
    int viewer = at_table ? room_viewer(room, member) : VIEWER_PUBLIC;
    Readership *shared = &edition->readerships[to->lang][viewer == VIEWER_JUDGE];
    bool changed = is_news(&to->room_stamp, edition->stamp);
    if (changed) {
        add_shared(out, to, room, shared, PART_ROOM, section_room);
        if (is_news(&to->setup_stamp,
                    STAMP(HASH(room->state.plan), estimate_games(&room->estimate)))) {
            add_shared(out, to, room, shared, PART_SETUP, section_setup);
        }
        add_shared(out, to, room, shared, PART_NOTICES, section_notices);
    }
    changed |= at_table && is_news(&to->revision, table_revision(room->table, viewer));
    bool has_scene = room_in_game(room) && room_is_held_by(room, member);
    if (changed || has_scene || viewer == VIEWER_JUDGE) { // only they are told who is awaited
        size_t start = out->length;
        section_you(out, room, member, edition->now);
        keep_if_lacking(out, start, to, PART_YOU);
        if (at_table) {
            add_table(out, to, edition, shared, viewer);
            add_script(out, to, room, shared, member->id);
        } else {
            add_no_table(out, to, edition);
        }
    }
    if (has_scene) {
        size_t start = out->length;
        section_scene(out, room, to->lang);
        keep_if_lacking(out, start, to, PART_SCENE);
    } else if (is_news(&to->sent[PART_SCENE], 0)) {
        write_json(out, "'scene':null");
    }
    if (at_table) {
        log_write(out, &to->log, room, &shared->lines);
    }
}

void recipient_free(Recipient *recipient) {
    buffer_free(&recipient->card.text);
    buffer_free(&recipient->seats.text);
}
