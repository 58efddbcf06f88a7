#include "server/show.h"

#include "server/action.h"

_Static_assert(MAX_MEMBERS <= 64, "sets of members are 64-bit masks");

static json_t *member_to_json(const RoomState *state, const Member *member) {
    return json_pack("{si ss si sb sb si}", "id", member->id, "name", member->name, "seat",
                     member->seat, "host", member->id == state->host, "judge",
                     member->id == state->judge, "claims", member->claims);
}

json_t *show_you(const Room *room, const Member *member, Millis now) {
    json_t *you = member_to_json(&room->state, member);
    json_object_set_new(you, "can", actions_open(room, member, now));
    return you;
}

static json_t *members_to_json(const Room *room, uint64_t connected) {
    bool may_tell = room_presence_is_public(room);
    json_t *list = json_array();
    for (int i = 0; i < room->state.member_count; i++) {
        json_t *member = member_to_json(&room->state, &room->state.members[i]);
        json_object_set_new(member, "connected",
                            may_tell ? json_boolean(connected >> i & 1U) : json_null());
        json_array_append_new(list, member);
    }
    return list;
}

static json_t *occupants_to_json(const Room *room) {
    const Member *sitters[SEAT_SLOTS] = {0};
    for (int i = 0; i < room->state.member_count; i++) {
        sitters[room->state.members[i].seat] = &room->state.members[i];
    }
    json_t *list = json_array();
    for (int seat = 1; seat <= room_seat_count(room); seat++) {
        const Member *sitter = sitters[seat];
        json_array_append_new(list, json_pack("{si ss si sb}", "seat", seat, "name",
                                              sitter ? sitter->name : "", "member",
                                              sitter ? sitter->id : NO_MEMBER, "bot",
                                              seats_has(room->state.bots, seat)));
    }
    return list;
}

static json_t *scores_to_json(const RoomState *state) {
    json_t *list = json_array();
    for (int i = 0; i < state->score_count; i++) {
        const Score *score = &state->scores[i];
        json_array_append_new(list, json_pack("{ss si si}", "name", score->name, "games",
                                              score->games, "wins", score->wins));
    }
    return list;
}

static json_t *notice_text(Lang lang, const char *key, int seat, const char *name) {
    Arg who = name[0] ? TEXT_ARG("name", name) : KEY_ARG("name", "server.nameless");
    return show_sentence(lang, key, ARGS(NUMBER_ARG("seat", seat), who));
}

static json_t *handover_to_json(const RoomState *state, Lang lang) {
    const Handover *handover = &state->handover;
    if (handover->seat == NO_SEAT) {
        return json_null();
    }
    const char *name = "";
    for (int i = 0; i < state->member_count; i++) {
        name = state->members[i].id == handover->member ? state->members[i].name : name;
    }
    return json_pack("{si si so}", "seat", handover->seat, "member", handover->member, "text",
                     notice_text(lang, handover_key(handover), handover->seat, name));
}

json_t *show_room(const Room *room, uint64_t connected, Lang lang) {
    static const char *const PHASE_KEYS[PHASE_COUNT] = {"lobby", "deal", "play", "over"};
    json_t *review = room->state.scored ? show_game_url(room, "review", lang) : json_null();
    return json_pack("{ss ss so so so so so}", "code", room->code, "phase",
                     PHASE_KEYS[room_phase(room)], "members", members_to_json(room, connected),
                     "seats", occupants_to_json(room), "scores", scores_to_json(&room->state),
                     "handover", handover_to_json(&room->state, lang), "review", review);
}

json_t *show_notices(const Room *room, Lang lang) {
    json_t *list = json_array();
    for (int i = 0; i < room->state.notice_count; i++) {
        const Notice *notice = &room->state.notices[i];
        json_array_append_new(
            list, json_pack("{si so}", "id", notice->id, "text",
                            notice_text(lang, notice->key, notice->seat, notice->name)));
    }
    return list;
}

static json_t *forecast_to_json(const Forecast *forecast, Lang lang) {
    Buffer text = {0};
    forecast_describe(&text, lang, forecast);
    json_t *estimate =
        json_pack("{sI ss}", "games", (json_int_t)forecast->games, "text", buffer_text(&text));
    buffer_free(&text);
    for (int result = RESULT_NONE + 1; result < RESULT_COUNT; result++) {
        json_object_set_new(estimate, RESULT_KEYS[result],
                            json_real((double)forecast->wins[result] / (double)forecast->games));
    }
    return estimate;
}

json_t *show_setup(const Room *room, Lang lang) {
    const Board *board = &room->state.plan.board;
    json_t *setup = plan_to_json(&room->state.plan);
    for (int i = 0; i < HOUSE_RULE_COUNT; i++) {
        if (!setup_uses_rule(&board->setup, &HOUSE_RULES[i])) {
            json_object_del(json_object_get(setup, "rules"), HOUSE_RULES[i].key);
        }
    }
    json_object_set_new(
        setup, "title",
        json_string(board->id[0] ? board->title[lang] : catalog_text(lang, "server.own_deck")));
    json_t *roles = json_object();
    for (Role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        if (board->setup.deck[role]) {
            json_object_set_new(roles, ROLES[role].key, show_role(role, &board->setup, lang));
        }
    }
    json_object_set_new(setup, "roles", roles);
    json_object_set_new(setup, "pace_changed",
                        json_boolean(!plan_pace_is_preset(&room->state.plan)));
    json_object_set_new(setup, "estimate",
                        room->forecast.games ? forecast_to_json(&room->forecast, lang)
                                             : json_null());
    return setup;
}

json_t *show_clock(const TableStatus *status, Millis now) {
    if (status->clock_length == 0) {
        return json_null();
    }
    Millis left = status->clock_ends - (status->paused ? status->paused_at : now);
    left = status->clock_waits ? status->clock_length : left;
    return json_pack("{sI sI sb}", "total_ms", (json_int_t)status->clock_length, "left_ms",
                     (json_int_t)(left > 0 ? left : 0), "running",
                     !status->paused && !status->clock_waits);
}
