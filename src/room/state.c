// Lists are rows of values, and whatever has a key is saved by it, so that a later version can add
// roles, rules and clocks and still read this.
#include "room/state.h"
#include "base/memory.h"
#include "room/fields.h"
#include "json/forms.h"

#include <stdio.h>
#include <stdlib.h>

const char *const SHARING_KEYS[SHARING_COUNT] = {
    [SHARE_NOTHING] = "none", [SHARE_ROOM] = "room", [SHARE_CLUB] = "club"};

void state_write(Buffer *out, const RoomState *state) {
    json_t *members = json_array();
    for (int i = 0; i < state->member_count; i++) {
        const Member *member = &state->members[i];
        json_array_append_new(members,
                              json_pack("[isssiibi]", member->id, member->name, member->token_hash,
                                        member->rejoin_hash, member->seat, member->knows,
                                        member->rejoined, member->claims));
    }
    json_t *notices = json_array();
    for (int i = 0; i < state->notice_count; i++) {
        const Notice *notice = &state->notices[i];
        json_array_append_new(
            notices, json_pack("[isis]", notice->id, notice->key, notice->seat, notice->name));
    }
    json_t *scores = json_array();
    for (int i = 0; i < state->score_count; i++) {
        const Score *score = &state->scores[i];
        json_array_append_new(scores, json_pack("[sii]", score->name, score->games, score->wins));
    }
    json_t *games = json_array();
    for (int i = 0; i < state->game_count; i++) {
        json_array_append_new(games, json_integer(state->games[i]));
    }
    json_t *agents = json_array();
    FOR_EACH_SEAT (seat, state->bots) {
        if (state->agents[seat][0]) {
            json_array_append_new(agents, json_pack("[is]", seat, state->agents[seat]));
        }
    }
    json_t *names = json_array();
    for (int seat = 1; seat <= MAX_SEATS; seat++) {
        if (state->names[seat][0]) {
            json_array_append_new(names, json_pack("[is]", seat, state->names[seat]));
        }
    }
    buffer_add_json_line(
        out, json_pack("{sI so si si si si so so sb sb s[ii] so so so ss so ss}", "used",
                       (json_int_t)state->used, "members", members, "last_member",
                       state->last_member_id, "host", state->host, "judge", state->judge, "bots",
                       (int)state->bots, "plan", plan_to_json(&state->plan), "games", games,
                       "at_table", state->at_table, "scored", state->scored, "handover",
                       state->handover.seat, state->handover.member, "notices", notices, "scores",
                       scores, "agents", agents, "seating", SEATING_KEYS[state->seating], "names",
                       names, "shared", SHARING_KEYS[state->shared]));
}

static bool is_seat_or_none(int seat) {
    return seat >= NO_SEAT && seat <= MAX_SEATS;
}

static bool copy_text(char *copy, size_t size, const char *text) {
    return (size_t)snprintf(copy, size, "%s", text) < size;
}

static bool read_member(RoomState *state, json_t *row) {
    Member *member = &state->members[state->member_count++];
    const char *name = NULL;
    const char *token = NULL;
    const char *rejoin = NULL;
    member->rejoined = json_is_true(json_array_get(row, 6)); // older rooms lack these two
    member->claims = (int)json_integer_value(json_array_get(row, 7));
    return json_unpack(row, "[isssii]", &member->id, &name, &token, &rejoin, &member->seat,
                       &member->knows) == 0 &&
           copy_text(member->name, sizeof member->name, name) &&
           copy_text(member->token_hash, sizeof member->token_hash, token) &&
           copy_text(member->rejoin_hash, sizeof member->rejoin_hash, rejoin) &&
           is_seat_or_none(member->seat) &&
           (is_seat_or_none(member->knows) || member->knows == VIEWER_JUDGE);
}

static bool read_notice(RoomState *state, json_t *row) {
    Notice *notice = &state->notices[state->notice_count++];
    const char *key = NULL;
    const char *name = NULL;
    return json_unpack(row, "[isis]", &notice->id, &key, &notice->seat, &name) == 0 &&
           copy_text(notice->key, sizeof notice->key, key) &&
           copy_text(notice->name, sizeof notice->name, name);
}

static bool read_score(RoomState *state, json_t *row) {
    Score *score = &state->scores[state->score_count++];
    const char *name = NULL;
    return json_unpack(row, "[sii]", &name, &score->games, &score->wins) == 0 &&
           copy_text(score->name, sizeof score->name, name);
}

static bool read_seat_name(char names[static SEAT_SLOTS][NAME_SIZE], json_t *row) {
    int seat = NO_SEAT;
    const char *name = NULL;
    return json_unpack(row, "[is]", &seat, &name) == 0 && is_seat_or_none(seat) &&
           copy_text(names[seat], NAME_SIZE, name);
}

static bool read_agent(RoomState *state, json_t *row) {
    return read_seat_name(state->agents, row);
}

static bool read_person(RoomState *state, json_t *row) {
    return read_seat_name(state->names, row);
}

static bool read_seating(RoomState *state, const json_t *root) {
    Denial ignored;
    int seating = SEATING_PHONES;
    bool known = field_choice(root, "seating", SEATING_KEYS, SEATING_COUNT, &seating, &ignored);
    state->seating = (Seating)seating;
    return known;
}

static bool read_sharing(RoomState *state, const json_t *root) {
    Denial ignored;
    int shared = SHARE_NOTHING;
    bool known = !json_object_get(root, "shared") || // older rooms lack it
                 field_choice(root, "shared", SHARING_KEYS, SHARING_COUNT, &shared, &ignored);
    state->shared = (Sharing)shared;
    return known;
}

static bool read_game(RoomState *state, json_t *id) {
    state->games =
        memory_grow(state->games, &state->game_capacity, state->game_count + 1, sizeof(GameId));
    state->games[state->game_count++] = json_integer_value(id);
    return json_is_integer(id);
}

static bool read_list(RoomState *state, const json_t *root, const char *name, size_t limit,
                      bool (*read_row)(RoomState *state, json_t *row)) {
    const json_t *rows = json_object_get(root, name);
    bool sound = json_is_array(rows) && json_array_size(rows) <= limit;
    for (size_t i = 0; sound && i < json_array_size(rows); i++) {
        sound = read_row(state, json_array_get(rows, i));
    }
    return sound;
}

static bool read_state(RoomState *state, json_t *root) {
    json_int_t used = 0;
    int bots = 0;
    int at_table = 0;
    int scored = 0;
    json_t *plan = NULL;
    if (json_unpack(root, "{sI si si si si so sb sb s[ii]}", "used", &used, "last_member",
                    &state->last_member_id, "host", &state->host, "judge", &state->judge, "bots",
                    &bots, "plan", &plan, "at_table", &at_table, "scored", &scored, "handover",
                    &state->handover.seat, &state->handover.member) != 0) {
        return false;
    }
    state->used = used;
    state->bots = (Seats)bots;
    state->at_table = at_table;
    state->scored = scored;
    return plan_from_json(&state->plan, plan) && is_seat_or_none(state->handover.seat) &&
           read_list(state, root, "members", MAX_MEMBERS, read_member) &&
           read_list(state, root, "notices", MAX_NOTICES, read_notice) &&
           read_list(state, root, "scores", MAX_SCORES, read_score) &&
           read_list(state, root, "games", INT32_MAX, read_game) &&
           (!json_object_get(root, "agents") || // older rooms lack it
            read_list(state, root, "agents", MAX_SEATS, read_agent)) &&
           (!json_object_get(root, "seating") || // and these
            (read_seating(state, root) &&
             read_list(state, root, "names", MAX_SEATS, read_person))) &&
           read_sharing(state, root) && (state->game_count > 0 || !state->at_table);
}

bool state_read(RoomState *state, const char *text) {
    json_t *root = json_loads(text, 0, NULL);
    RoomState *read = memory_new(1, sizeof *read);
    bool sound = root && read_state(read, root);
    free(sound ? state->games : read->games);
    if (sound) {
        *state = *read;
    }
    free(read);
    json_decref(root);
    return sound;
}
