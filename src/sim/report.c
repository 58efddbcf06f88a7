#include "sim/report.h"

const char *report_caveat_key(const Lineup *lineup) {
    return lineup_has_agent(lineup) ? "sim.caveat_agents" : "sim.caveat";
}

void report_changed_rules(Buffer *out, const HouseRules *rules, const char *first,
                          const char *next) {
    const char *separator = first;
    for (int i = 0; i < HOUSE_RULE_COUNT; i++) {
        const HouseRule *rule = &HOUSE_RULES[i];
        char word[HOUSE_WORD_SIZE];
        if (house_get(rules, rule) != rule->usual) {
            buffer_printf(out, "%s%s=%s", separator, rule->key, house_word(rules, rule, word));
            separator = next;
        }
    }
}
