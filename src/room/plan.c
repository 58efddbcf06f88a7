#include "room/plan.h"

#include "bots/bot.h"
#include "record/words.h"
#include "room/fields.h"
#include "json/forms.h"

#include <string.h>

enum {
    USUAL_PLAYERS = 9
};

static int bot_kind_count(void) {
    int count = 0;
    while (BOT_KINDS[count]) {
        count++;
    }
    return count;
}

RoomPlan plan_usual(void) {
    RoomPlan plan = {
        .preset = PACE_STANDARD,
        .pace = pace_preset(PACE_STANDARD, USUAL_PLAYERS),
        .bot = BOT_USUAL,
    };
    Error never;
    board_usual(USUAL_PLAYERS, &plan.board, &never);
    return plan;
}

static void take_board(RoomPlan *plan, const Board *board) {
    HouseRules before = plan->board.setup.rules;
    plan->board = *board;
    for (int i = 0; i < HOUSE_RULE_COUNT; i++) {
        char word[HOUSE_WORD_SIZE];
        if (plan->chosen[i]) {
            house_set(&plan->board.setup.rules, &HOUSE_RULES[i],
                      house_word(&before, &HOUSE_RULES[i], word));
        }
    }
}

static bool change_board(RoomPlan *plan, const json_t *changes, Denial *denial) {
    const char *id = "";
    bool keep_rules = false;
    Board board;
    if (!optional_text(changes, "board", &id, denial) ||
        !optional_flag(changes, "keep_rules", &keep_rules, denial)) {
        return false;
    }
    if (!id[0]) {
        return true;
    }
    if (!board_by_id(id, &board, &denial->error)) {
        return deny_as(denial, DENIED_REFUSED);
    }
    if (!keep_rules) {
        memset(plan->chosen, 0, sizeof plan->chosen);
    }
    take_board(plan, &board);
    return true;
}

// The built-in board with this deck, if there is one, under these rules.
static Board board_of(const Setup *setup) {
    Board board;
    for (size_t i = 0; board_built_in(i, &board); i++) {
        if (memcmp(board.setup.deck, setup->deck, sizeof setup->deck) == 0) {
            board.setup = *setup;
            return board;
        }
    }
    return (Board){.setup = *setup};
}

// A usual board gives way to the next usual one. A deck that was chosen gains or loses villagers.
static bool change_size(RoomPlan *plan, const json_t *changes, Denial *denial) {
    int before = setup_seat_count(&plan->board.setup);
    int seats = before;
    if (json_object_get(changes, "seats") &&
        !field_number(changes, "seats", MIN_SEATS, MAX_SEATS, &seats, denial)) {
        return false;
    }
    if (seats == before) {
        return true;
    }
    Board usual;
    Error none;
    if (board_usual(before, &usual, &none) && strcmp(usual.id, plan->board.id) == 0 &&
        board_usual(seats, &usual, &none)) {
        take_board(plan, &usual);
        return true;
    }
    Setup setup = plan->board.setup;
    int villagers = setup.deck[role_plain(SIDE_GOOD)] + seats - before;
    if (villagers < 0) {
        return refuse(denial, "server.no_villager_to_drop");
    }
    setup.deck[role_plain(SIDE_GOOD)] = (uint8_t)villagers;
    plan->board = board_of(&setup);
    return true;
}

static bool change_deck(Board *board, const json_t *changes, Denial *denial) {
    json_t *counts = NULL;
    if (!optional_object(changes, "deck", &counts, denial)) {
        return false;
    }
    if (!counts) {
        return true;
    }
    Setup setup = {.rules = board->setup.rules};
    for (void *at = json_object_iter(counts); at; at = json_object_iter_next(counts, at)) {
        const char *key = json_object_iter_key(at);
        Role role = ROLE_NONE;
        int count = 0;
        if (!role_parse(key, &role, &denial->error)) {
            return deny_as(denial, DENIED_REFUSED);
        }
        if (!field_number(counts, key, 0, UINT8_MAX, &count, denial)) {
            return false;
        }
        setup.deck[role] = (uint8_t)count;
    }
    if (memcmp(setup.deck, board->setup.deck, sizeof setup.deck) != 0) {
        *board = (Board){.setup = setup};
    }
    return true;
}

static void mark_chosen(RoomPlan *plan, const char *key) {
    const HouseRule *rule = key ? house_rule_by_key(key) : NULL;
    if (rule) {
        plan->chosen[rule - HOUSE_RULES] = true;
    }
}

static bool change_rules(RoomPlan *plan, const json_t *changes, Denial *denial) {
    json_t *values = NULL;
    if (!optional_object(changes, "rules", &values, denial)) {
        return false;
    }
    for (void *at = json_object_iter(values); at; at = json_object_iter_next(values, at)) {
        const char *key = json_object_iter_key(at);
        const char *value = NULL;
        if (!field_text(values, key, &value, denial)) {
            return false;
        }
        if (!rule_parse(key, value, &plan->board.setup.rules, &denial->error)) {
            return deny_as(denial, DENIED_REFUSED);
        }
        mark_chosen(plan, key);
    }
    const json_t *chosen = json_object_get(changes, "chosen");
    if (json_is_array(chosen)) {
        memset(plan->chosen, 0, sizeof plan->chosen);
    }
    for (size_t i = 0; i < json_array_size(chosen); i++) {
        mark_chosen(plan, json_string_value(json_array_get(chosen, i)));
    }
    return true;
}

// A preset's clocks depend on the table's size. Those that the host has not changed follow it.
static void resize_pace(RoomPlan *plan, int old_size) {
    Pace before = pace_preset(plan->preset, old_size);
    Pace after = pace_preset(plan->preset, setup_seat_count(&plan->board.setup));
    for (int clock = 0; clock < CLOCK_COUNT; clock++) {
        if (plan->pace.seconds[clock] == before.seconds[clock]) {
            plan->pace.seconds[clock] = after.seconds[clock];
        }
    }
}

static bool change_preset(RoomPlan *plan, const json_t *changes, Denial *denial) {
    int preset = 0;
    if (!json_object_get(changes, "pace")) {
        return true;
    }
    if (!field_choice(changes, "pace", PACE_KEYS, PACE_PRESET_COUNT, &preset, denial)) {
        return false;
    }
    plan->preset = (PacePreset)preset;
    bool remote = plan->pace.night_declines; // where the players are is no matter of pace
    plan->pace = pace_preset(plan->preset, setup_seat_count(&plan->board.setup));
    plan->pace.night_declines = remote;
    return true;
}

bool plan_pace_is_preset(const RoomPlan *plan) {
    Pace preset = pace_preset(plan->preset, setup_seat_count(&plan->board.setup));
    return memcmp(preset.seconds, plan->pace.seconds, sizeof preset.seconds) == 0 &&
           preset.day_declines == plan->pace.day_declines &&
           preset.free_discussion == plan->pace.free_discussion;
}

static bool change_clocks(Pace *pace, const json_t *changes, Denial *denial) {
    json_t *seconds = NULL;
    if (!optional_object(changes, "clocks", &seconds, denial)) {
        return false;
    }
    for (void *at = json_object_iter(seconds); at; at = json_object_iter_next(seconds, at)) {
        const char *key = json_object_iter_key(at);
        int clock = 0;
        if (!word_among(key, "clocks", CLOCK_KEYS, CLOCK_COUNT, &clock, denial) ||
            !field_number(seconds, key, 0, MAX_CLOCK_SECONDS, &pace->seconds[clock], denial)) {
            return false;
        }
    }
    return optional_flag(changes, "strict", &pace->night_declines, denial) &&
           optional_flag(changes, "strict_day", &pace->day_declines, denial) &&
           optional_flag(changes, "free_discussion", &pace->free_discussion, denial);
}

static bool change_bot(RoomPlan *plan, const json_t *changes, Denial *denial) {
    int kind = 0;
    if (!json_object_get(changes, "bot")) {
        return true;
    }
    if (!field_choice(changes, "bot", BOT_KINDS, bot_kind_count(), &kind, denial)) {
        return false;
    }
    plan->bot = BOT_KINDS[kind];
    return true;
}

bool plan_change(RoomPlan *plan, const json_t *changes, Denial *denial) {
    RoomPlan next = *plan;
    if (!change_board(&next, changes, denial) || !change_deck(&next.board, changes, denial) ||
        !change_size(&next, changes, denial) || !change_rules(&next, changes, denial)) {
        return false;
    }
    if (!setup_check(&next.board.setup, &denial->error)) {
        return deny_as(denial, DENIED_REFUSED);
    }
    resize_pace(&next, setup_seat_count(&plan->board.setup));
    if (!change_preset(&next, changes, denial) || !change_clocks(&next.pace, changes, denial) ||
        !change_bot(&next, changes, denial)) {
        return false;
    }
    *plan = next;
    return true;
}

json_t *plan_to_json(const RoomPlan *plan) {
    json_t *clocks = json_object();
    for (int clock = 0; clock < CLOCK_COUNT; clock++) {
        json_object_set_new(clocks, CLOCK_KEYS[clock], json_integer(plan->pace.seconds[clock]));
    }
    json_t *fields = json_pack("{ss ss so sb sb sb ss}", "board", plan->board.id, "pace",
                               PACE_KEYS[plan->preset], "clocks", clocks, "strict",
                               plan->pace.night_declines, "strict_day", plan->pace.day_declines,
                               "free_discussion", plan->pace.free_discussion, "bot", plan->bot);
    json_t *chosen = json_array();
    for (int i = 0; i < HOUSE_RULE_COUNT; i++) {
        if (plan->chosen[i]) {
            json_array_append_new(chosen, json_string(HOUSE_RULES[i].key));
        }
    }
    json_object_set_new(fields, "chosen", chosen);
    json_t *setup = setup_to_json(&plan->board.setup);
    json_object_update(fields, setup);
    json_decref(setup);
    return fields;
}

bool plan_from_json(RoomPlan *plan, const json_t *saved) {
    Denial ignored;
    *plan = plan_usual();
    if (!plan_change(plan, saved, &ignored)) {
        return false;
    }
    // Older rooms do not say which rules were chosen, but those that are not the board's were.
    Board board;
    if (!json_object_get(saved, "chosen") && board_by_id(plan->board.id, &board, &ignored.error)) {
        for (int i = 0; i < HOUSE_RULE_COUNT; i++) {
            plan->chosen[i] = house_get(&board.setup.rules, &HOUSE_RULES[i]) !=
                              house_get(&plan->board.setup.rules, &HOUSE_RULES[i]);
        }
    }
    return true;
}
