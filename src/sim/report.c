#include "sim/report.h"

const char *report_caveat_key(const Lineup *lineup) {
    if (lineup_is_usual(lineup)) {
        return "sim.caveat_club";
    }
    return lineup_has_agent(lineup) ? "sim.caveat_agents" : "sim.caveat";
}

void report_rule(Buffer *out, const HouseRules *rules, const HouseRule *rule) {
    char word[HOUSE_WORD_SIZE];
    buffer_printf(out, "%s=%s", rule->key, house_word(rules, rule, word));
}

void report_changed_rules(Buffer *out, const HouseRules *from, const HouseRules *rules,
                          const char *first, const char *next) {
    const char *separator = first;
    for (int i = 0; i < HOUSE_RULE_COUNT; i++) {
        const HouseRule *rule = &HOUSE_RULES[i];
        if (house_get(rules, rule) != house_get(from, rule)) {
            buffer_add(out, separator);
            report_rule(out, rules, rule);
            separator = next;
        }
    }
}
