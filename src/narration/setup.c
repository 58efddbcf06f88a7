#include "narration/setup.h"

#include "base/memory.h"
#include "narration/narrator.h"

void narrate_deck(Buffer *out, Lang lang, const Setup *setup) {
    static const RoleClass ORDER[] = {CLASS_WOLF, CLASS_GOD, CLASS_NONE, CLASS_VILLAGER};
    const char *separator = "";
    for (size_t i = 0; i < COUNT_OF(ORDER); i++) {
        FOR_EACH_ROLE (role) {
            int count = setup->deck[role];
            if (count > 0 && ROLES[role].role_class == ORDER[i]) {
                buffer_add(out, separator);
                catalog_format(out, lang, count > 1 ? "setup.cards" : "setup.card",
                               ARGS(TEXT_ARG("role", narrate_role_name(lang, role)),
                                    NUMBER_ARG("count", count)));
                separator = catalog_text(lang, "list.next");
            }
        }
    }
}

void narrate_rule(Buffer *out, Lang lang, const HouseRules *rules, const HouseRule *rule) {
    char word[HOUSE_WORD_SIZE];
    house_word(rules, rule, word);
    const char *value = catalog_find(lang, key_of("rule", rule->key, word).text);
    if (!value) {
        value = catalog_find(lang, key_of("rule", word, NULL).text);
    }
    Key name = key_of("rule", rule->key, NULL);
    catalog_format(out, lang, "setup.rule",
                   ARGS(KEY_ARG("rule", name.text), TEXT_ARG("value", value ? value : word)));
}

static bool is_worth_telling(const Setup *setup, const HouseRule *rule) {
    return rule->offset == offsetof(HouseRules, win_rule) ||
           rule->offset == offsetof(HouseRules, sheriff) ||
           (house_get(&setup->rules, rule) != rule->usual && setup_uses_rule(setup, rule));
}

void narrate_rules(Buffer *out, Lang lang, const Setup *setup) {
    const char *separator = "";
    for (int i = 0; i < HOUSE_RULE_COUNT; i++) {
        if (is_worth_telling(setup, &HOUSE_RULES[i])) {
            buffer_add(out, separator);
            narrate_rule(out, lang, &setup->rules, &HOUSE_RULES[i]);
            separator = catalog_text(lang, "setup.next_rule");
        }
    }
}
