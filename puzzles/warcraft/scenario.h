// One case of a Warcraft problem: its numbers, their order in the input and their ranges.
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

enum {
    WARCRAFT_PARTS = 4,
    MAX_CITIES = 20,
    MAX_MINUTES = 6000,
    MAX_SCENARIO_FIELDS = 15,
};

// In the order of the input.
typedef enum {
    DRAGON,
    NINJA,
    ICEMAN,
    LION,
    WOLF,
    WARRIOR_KINDS,
} WarriorKind;

typedef struct {
    int part;
    int elements;     // M
    int cities;       // N
    int arrow_damage; // R
    int loyalty_loss; // K
    int last_minute;  // T
    int health[WARRIOR_KINDS];
    int force[WARRIOR_KINDS];
} Scenario;

typedef struct {
    int *value;
    int lowest;
    int highest;
    const char *name; // a catalogue key, which may ask for {kind}
    const char *kind; // the warrior whose health or force this is, else ""
    bool ends_line;
} ScenarioField;

const char *warrior_kind_name(WarriorKind kind);

// Lists the numbers that `scenario->part` has, in the order of the input. Returns how many.
int scenario_fields(Scenario *scenario, ScenarioField fields[static MAX_SCENARIO_FIELDS]);

// Lowers any number that is above its range.
void scenario_bring_into_range(Scenario *scenario);

// Adds the case as the input has it.
void scenario_write(const Scenario *scenario, Buffer *text);
