// What a room's host has chosen for the next game.
#pragma once

#include "record/board.h"
#include "room/denial.h"
#include "table/pace.h"

#include <jansson.h>

typedef struct {
    Board board;
    bool chosen[HOUSE_RULE_COUNT]; // the rules that the host has set, which outlast the board
    PacePreset preset;
    Pace pace;
    const char *bot; // one of BOT_KINDS
} RoomPlan;

RoomPlan plan_usual(void);

// Applies the fields of a `setup` action, all or none.
bool plan_change(RoomPlan *plan, const json_t *changes, Denial *denial);

// Whether the clocks are still the preset's.
bool plan_pace_is_preset(const RoomPlan *plan);

// The same fields, with every house rule. A new reference.
json_t *plan_to_json(const RoomPlan *plan);
bool plan_from_json(RoomPlan *plan, const json_t *saved);
