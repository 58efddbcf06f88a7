#include "room/sections.h"

#include "base/rate.h"
#include "room/agents.h"
#include "room/dispatch.h"
#include "room/page_catalog.h"
#include "room/standings.h"
#include "json/writer.h"

#include <math.h>

// Leaves the object open.
static void write_member(Buffer *out, const Room *room, const Member *member) {
    write_json(out, "{'id':%d,'name':%s,'seat':%d,'host':%b,'judge':%b,'claims':%d", member->id,
               member->name, member->seat, member->id == room->state.host,
               room_is_judged_by(room, member), member->claims);
}

void section_you(Buffer *out, const Room *room, const Member *member, Millis now) {
    write_json(out, "'you':");
    write_member(out, room, member);
    write_json(out, "'can':[");
    const char *name = NULL;
    for (size_t place = 0; (name = dispatch_next_offer(room, member, now, &place));) {
        write_json(out, "%s", name);
    }
    write_json(out, "]}");
}

static void write_notice(Buffer *out, Lang lang, const char *key, int seat, const char *name) {
    Arg who = name[0] ? TEXT_ARG("name", name) : KEY_ARG("name", "server.nameless");
    write_json(out, "'text':%k}", lang, key, ARGS(NUMBER_ARG("seat", seat), who));
}

static void write_handover(Buffer *out, const Room *room, Lang lang) {
    const Handover *handover = &room->state.handover;
    if (handover->seat == NO_SEAT) {
        write_json(out, "null");
        return;
    }
    const Member *heir = room_member(room, handover->member);
    write_json(out, "{'seat':%d,'member':%d", handover->seat, handover->member);
    write_notice(out, lang, handover_key(handover), handover->seat, heir ? heir->name : "");
}

void section_room(Buffer *out, const Room *room, Lang lang) {
    static const char *const PHASE_KEYS[PHASE_COUNT] = {"lobby", "deal", "play", "over"};
    const RoomState *state = &room->state;
    write_json(out, "'room':{'code':%s,'phase':%s,'seating':%s,'members':[", room->code,
               PHASE_KEYS[room_phase(room)], SEATING_KEYS[state->seating]);
    for (int i = 0; i < state->member_count; i++) {
        write_member(out, room, &state->members[i]);
        write_json(out, room_presence_is_public(room) ? "'connected':%b}" : "'connected':null}",
                   state->members[i].connected);
    }
    write_json(out, "],'seats':[");
    for (int seat = 1; seat <= room_seat_count(room); seat++) {
        const Member *sitter = room_member_at(room, seat);
        char name[NAME_SIZE] = "";
        Player planned = agents_player(room, seat, name);
        const Player *player = room_in_game(room) ? table_player(room->table, seat) : &planned;
        bool has_no_phone = state->seating != SEATING_PHONES && !seats_has(state->bots, seat);
        write_json(out, "{'seat':%d,'name':%s,'member':%d,'bot':%b,'agent':%b}", seat,
                   sitter         ? sitter->name
                   : has_no_phone ? state->names[seat]
                                  : name,
                   sitter ? sitter->id : NO_MEMBER, seats_has(state->bots, seat),
                   player->kind == PLAYER_AGENT);
    }
    write_json(out, "],'agents':[");
    for (const AgentOffer *offer = room->services->agents; offer && offer->command; offer++) {
        write_json(out, "%s", offer->name);
    }
    write_json(out, "],'scores':[");
    for (const Score *score = state->scores; score < state->scores + state->score_count; score++) {
        write_json(out, "{'name':%s,'games':%d,'wins':%d}", score->name, score->games, score->wins);
    }
    write_json(out, "],'standings':%s,'handover':", SHARING_KEYS[room_sharing(room)]);
    write_handover(out, room, lang);
    write_json(out, "'review':%j}",
               state->scored ? room_game_url(room, "review", lang) : json_null());
}

void section_notices(Buffer *out, const Room *room, Lang lang) {
    write_json(out, "'notices':[");
    for (int i = 0; i < room->state.notice_count; i++) {
        const Notice *notice = &room->state.notices[i];
        write_json(out, "{'id':%d", notice->id);
        write_notice(out, lang, notice->key, notice->seat, notice->name);
    }
    write_json(out, "]");
}

static void write_shares(Buffer *out, const EstimateWins *figure) {
    write_json(out, "'games':%l", (int64_t)figure->games);
    for (int result = RESULT_NONE + 1; result < RESULT_COUNT; result++) {
        write_json(out, "%s:%j", RESULT_KEYS[result],
                   json_real((double)figure->wins[result] / (double)figure->games));
    }
}

static void describe_wins(Buffer *out, Lang lang, const char *key, const EstimateWins *figure) {
    Rate village = rate_of(figure->wins[RESULT_VILLAGE], figure->games);
    Rate wolves = rate_of(figure->wins[RESULT_WOLVES], figure->games);
    uint64_t usual =
        figure->wins[RESULT_VILLAGE] + figure->wins[RESULT_WOLVES] + figure->wins[RESULT_DRAW];
    Rate others = rate_of(figure->games - usual, figure->games);
    catalog_format(
        out, lang, key,
        ARGS(KEY_ARG("rates", others.value > 0 ? "sim.forecast.with_others" : "sim.forecast.rates"),
             NUMBER_ARG("village", lround(100 * village.value)),
             NUMBER_ARG("low", lround(100 * village.low)),
             NUMBER_ARG("high", lround(100 * village.high)),
             NUMBER_ARG("wolves", lround(100 * wolves.value)),
             NUMBER_ARG("others", lround(100 * others.value))));
}

static void write_estimate(Buffer *out, const Estimate *estimate, Lang lang) {
    if (estimate->club.games == 0) {
        write_json(out, "null");
        return;
    }
    const uint64_t *wins = estimate->club.wins;
    const char *leaning = wins[RESULT_VILLAGE] > wins[RESULT_WOLVES] ? "sim.forecast.to_village"
                                                                     : "sim.forecast.to_wolves";
    Buffer text = {0};
    buffer_add(&text, catalog_text(lang, wins_are_even(wins) ? "sim.forecast.even" : leaning));
    describe_wins(&text, lang, "sim.forecast.club", &estimate->club);
    if (estimate->expert.games > 0) {
        describe_wins(&text, lang, "sim.forecast.expert", &estimate->expert);
    }
    buffer_add(&text, catalog_text(lang, "sim.forecast.whose"));
    write_json(out, "{'text':%t", &text);
    write_shares(out, &estimate->club);
    if (estimate->expert.games == 0) {
        write_json(out, "'expert':null");
    } else {
        write_json(out, "'expert':{");
        write_shares(out, &estimate->expert);
        write_json(out, "}");
    }
    write_json(out, "}");
}

void section_setup(Buffer *out, const Room *room, Lang lang) {
    const RoomPlan *plan = &room->state.plan;
    const Board *board = &plan->board;
    json_t *fields = plan_to_json(plan);
    for (int i = 0; i < HOUSE_RULE_COUNT; i++) {
        if (!setup_uses_rule(&board->setup, &HOUSE_RULES[i])) {
            json_object_del(json_object_get(fields, "rules"), HOUSE_RULES[i].key);
        }
    }
    write_json(out, "'setup':%j", fields);
    buffer_truncate(out, out->length - 1); // reopens the object
    write_json(out, "'title':%s,'roles':{",
               board->id[0] ? board->title[lang] : catalog_text(lang, "server.own_deck"));
    for (Role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        if (board->setup.deck[role]) {
            write_json(out, "%s:{", ROLES[role].key);
            page_catalog_role(out, role, &board->setup, lang);
            write_json(out, "}");
        }
    }
    write_json(out, "},'pace_changed':%b,'estimate':", !plan_pace_is_preset(plan));
    write_estimate(out, &room->estimate, lang);
    write_json(out, "}");
}
