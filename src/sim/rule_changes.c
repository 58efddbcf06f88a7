#include "sim/rule_changes.h"

static bool is_worth_trying(const Setup *setup, const Setup *change, const HouseRule *rule) {
    bool asks_absent_sheriff = rule->offset == offsetof(HouseRules, tie) &&
                               change->rules.tie == TIE_SHERIFF && !change->rules.sheriff;
    return house_get(&change->rules, rule) != house_get(&setup->rules, rule) &&
           setup_uses_rule(setup, rule) && !asks_absent_sheriff && setup_check(change, NULL);
}

size_t rule_changes_list(const Setup *setup, Setup changes[static MAX_RULE_CHANGES]) {
    size_t count = 0;
    for (const HouseRule *rule = HOUSE_RULES; rule < HOUSE_RULES + HOUSE_RULE_COUNT; rule++) {
        // The limit on days lists no values, and would even a game only by drawing it.
        for (const char *const *value = rule->values; *value; value++) {
            Setup change = *setup;
            house_set(&change.rules, rule, *value);
            if (is_worth_trying(setup, &change, rule)) {
                changes[count++] = change;
            }
        }
    }
    return count;
}

const HouseRule *rule_changes_which(const Setup *setup, const Setup *change) {
    for (const HouseRule *rule = HOUSE_RULES; rule < HOUSE_RULES + HOUSE_RULE_COUNT; rule++) {
        if (house_get(&change->rules, rule) != house_get(&setup->rules, rule)) {
            return rule;
        }
    }
    return NULL;
}
