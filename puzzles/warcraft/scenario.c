#include "puzzles/warcraft/scenario.h"

enum {
    UNSTATED_LIMIT = 1000000000, // part 4 gives no range for R or K
};

const char *warrior_kind_name(WarriorKind kind) {
    static const char *const NAMES[WARRIOR_KINDS] = {"dragon", "ninja", "iceman", "lion", "wolf"};
    return NAMES[kind];
}

static ScenarioField number(int *value, int lowest, int highest, const char *name) {
    return (ScenarioField){value, lowest, highest, name, "", false};
}

static ScenarioField *add_line_of_kinds(ScenarioField *next, int values[WARRIOR_KINDS], int highest,
                                        const char *name) {
    for (int kind = 0; kind < WARRIOR_KINDS; kind++) {
        *next = number(&values[kind], 1, highest, name);
        next->kind = warrior_kind_name(kind);
        next->ends_line = kind == WOLF;
        next++;
    }
    return next;
}

int scenario_fields(Scenario *scenario, ScenarioField fields[static MAX_SCENARIO_FIELDS]) {
    int part = scenario->part;
    ScenarioField *next = fields;
    // The statements say that M is at least 1, but the published data has 0.
    *next++ = number(&scenario->elements, 0, part == 3 ? 100000 : 10000, "warcraft.field.m");
    if (part >= 3) {
        *next++ = number(&scenario->cities, 1, MAX_CITIES, "warcraft.field.n");
        if (part == 4) {
            *next++ = number(&scenario->arrow_damage, 0, UNSTATED_LIMIT, "warcraft.field.r");
        }
        *next++ = number(&scenario->loyalty_loss, 0, part == 3 ? 100 : UNSTATED_LIMIT,
                         "warcraft.field.k");
        *next++ =
            number(&scenario->last_minute, 0, part == 3 ? MAX_MINUTES : 5000, "warcraft.field.t");
    }
    next[-1].ends_line = true;
    int strongest = part == 3 ? 200 : 10000;
    next = add_line_of_kinds(next, scenario->health, strongest, "warcraft.field.health");
    if (part >= 3) {
        next = add_line_of_kinds(next, scenario->force, strongest, "warcraft.field.force");
    }
    return (int)(next - fields);
}

void scenario_bring_into_range(Scenario *scenario) {
    ScenarioField fields[MAX_SCENARIO_FIELDS];
    int count = scenario_fields(scenario, fields);
    for (int i = 0; i < count; i++) {
        if (*fields[i].value > fields[i].highest) {
            *fields[i].value = fields[i].highest;
        }
    }
}

void scenario_write(const Scenario *scenario, Buffer *text) {
    Scenario copy = *scenario;
    ScenarioField fields[MAX_SCENARIO_FIELDS];
    int count = scenario_fields(&copy, fields);
    for (int i = 0; i < count; i++) {
        buffer_printf(text, "%d%c", *fields[i].value, fields[i].ends_line ? '\n' : ' ');
    }
}
