#include "room/room.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Room *room_new(const RoomServices *services, const char *code) {
    Room *room = memory_new(1, sizeof *room);
    snprintf(room->code, sizeof room->code, "%s", code);
    room->touched = true;
    room->services = services;
    room->active_at = room->host_seen_at = services->now();
    room->state.plan = plan_usual();
    return room;
}

void room_free(Room *room) {
    table_close(room->table);
    free(room->state.games);
    free(room);
}

Phase room_phase(const Room *room) {
    if (!room->state.at_table || !room->table) {
        return PHASE_LOBBY;
    }
    const TableStatus *status = table_status(room->table);
    if (status->over) {
        return PHASE_OVER;
    }
    return status->dealing ? PHASE_DEAL : PHASE_PLAY;
}

bool room_in_game(const Room *room) {
    Phase phase = room_phase(room);
    return phase == PHASE_DEAL || phase == PHASE_PLAY;
}

int room_seat_count(const Room *room) {
    return setup_seat_count(&room->state.plan.board.setup);
}

bool room_presence_is_public(const Room *room) {
    return room_phase(room) != PHASE_PLAY ||
           (!room_view(room)->night && room_view(room)->step != STEP_SHOT);
}

Member *room_member(const Room *room, int id) {
    for (int i = 0; i < room->state.member_count; i++) {
        if (room->state.members[i].id == id) {
            return (Member *)&room->state.members[i];
        }
    }
    return NULL;
}

Member *room_member_at(const Room *room, int seat) {
    for (int i = 0; seat != NO_SEAT && i < room->state.member_count; i++) {
        if (room->state.members[i].seat == seat) {
            return (Member *)&room->state.members[i];
        }
    }
    return NULL;
}

const Member *room_member_named(const Room *room, const char *name) {
    for (int i = 0; i < room->state.member_count; i++) {
        const Member *member = &room->state.members[i];
        if (member->name[0] && name_same(member->name, name)) {
            return member;
        }
    }
    return NULL;
}

// Hashes are compared, so the time that it takes says nothing of the secret.
static Member *member_by_secret(Room *room, const char *secret, bool is_token) {
    char hash[SHA256_HEX_SIZE];
    sha256_hex(hash, secret);
    for (int i = 0; i < room->state.member_count; i++) {
        Member *member = &room->state.members[i];
        if (strcmp(is_token ? member->token_hash : member->rejoin_hash, hash) == 0) {
            return member;
        }
    }
    return NULL;
}

Member *room_member_by_token(Room *room, const char *token) {
    return member_by_secret(room, token, true);
}

Member *room_member_by_rejoin_code(Room *room, const char *typed) {
    char code[REJOIN_CODE_SIZE];
    return secret_read(code, sizeof code, typed) ? member_by_secret(room, code, false) : NULL;
}

bool room_check_name(const Room *room, const Member *member, const char *typed,
                     char name[static NAME_SIZE], Denial *denial) {
    name[0] = '\0';
    if (!typed[0]) {
        return true;
    }
    if (!name_clean(name, typed, &denial->error)) {
        return deny_as(denial, DENIED_REFUSED);
    }
    const Member *other = room ? room_member_named(room, name) : NULL;
    return !other || other == member ||
           deny(denial, DENIED_REFUSED, "server.name_taken", ARGS(TEXT_ARG("name", other->name)));
}

void member_set_keys(Member *member, const Keys *keys) {
    sha256_hex(member->token_hash, keys->token);
    sha256_hex(member->rejoin_hash, keys->rejoin);
}

void room_set_host(Room *room, const Member *member) {
    room->state.host = member ? member->id : NO_MEMBER;
    room->host_seen_at = room->active_at;
    room->host_lost = false;
}

Member *room_add_member(Room *room, const char *name, const Keys *keys) {
    RoomState *state = &room->state;
    Member *member = &state->members[state->member_count++];
    *member = (Member){.id = ++state->last_member_id};
    snprintf(member->name, sizeof member->name, "%s", name);
    member_set_keys(member, keys);
    if (state->host == NO_MEMBER) {
        room_set_host(room, member);
    }
    room->changed = true;
    return member;
}

// Someone who is here counts for more than a seat, and a seat for more than a name.
static int fitness_to_host(const Room *room, const Member *member) {
    bool here = room_presence_is_public(room) && member->connected;
    return member->name[0] ? 1 + (member->seat != NO_SEAT) + 2 * here : 0;
}

static const Member *next_host(const Room *room) {
    const Member *best = NULL;
    for (int i = 0; i < room->state.member_count; i++) {
        const Member *member = &room->state.members[i];
        if (!best || fitness_to_host(room, member) > fitness_to_host(room, best)) {
            best = member;
        }
    }
    return best;
}

void room_remove_member(Room *room, Member *member) {
    RoomState *state = &room->state;
    int id = member->id;
    state->member_count--;
    memmove(member, member + 1, (state->members + state->member_count - member) * sizeof *member);
    if (state->judge == id) {
        state->judge = NO_MEMBER;
    }
    for (int i = 0; i < state->member_count; i++) {
        state->members[i].claims = state->members[i].claims == id ? 0 : state->members[i].claims;
    }
    if (state->handover.member == id) {
        state->handover = (Handover){0};
    }
    if (state->host == id) {
        const Member *heir = next_host(room);
        room_set_host(room, heir);
        if (heir) {
            room_announce(room, "server.notice.host", NO_SEAT, heir);
        }
    }
    room->changed = true;
}

void room_replace_member(Room *room, Member *old, Member *heir) {
    RoomState *state = &room->state;
    scores_rename(state, heir->name, old->name);
    memcpy(heir->name, old->name, sizeof heir->name);
    heir->seat = old->seat;
    heir->knows = old->knows;
    heir->claims = NO_MEMBER;
    state->judge = state->judge == old->id ? heir->id : state->judge;
    if (state->host == old->id) {
        room_set_host(room, heir);
    }
    room_announce(room, "server.notice.rejoined", heir->seat, heir);
    room_remove_member(room, old);
}

void room_announce(Room *room, const char *key, int seat, const Member *member) {
    RoomState *state = &room->state;
    int id = state->notice_count > 0 ? state->notices[state->notice_count - 1].id + 1 : 1;
    if (state->notice_count == MAX_NOTICES) {
        state->notice_count--;
        memmove(state->notices, state->notices + 1, state->notice_count * sizeof(Notice));
    }
    Notice *notice = &state->notices[state->notice_count++];
    *notice = (Notice){.id = id, .seat = seat};
    snprintf(notice->key, sizeof notice->key, "%s", key);
    snprintf(notice->name, sizeof notice->name, "%s", member ? member->name : "");
    room->changed = true;
}

void room_announce_rejoins(Room *room) {
    for (int i = 0; i < room->state.member_count; i++) {
        Member *member = &room->state.members[i];
        if (member->rejoined && room_presence_is_public(room)) {
            member->rejoined = false;
            room_announce(room, "server.notice.rejoined", member->seat, member);
        }
    }
}
