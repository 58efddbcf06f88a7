#include "server/show.h"

#include "agents/json.h"
#include "bots/bot.h"
#include "narration/card.h"

#include <ctype.h>

json_t *show_sentence(Lang lang, const char *key, const Arg *args) {
    Buffer text = {0};
    catalog_format(&text, lang, key, args);
    json_t *sentence = json_string(buffer_text(&text));
    buffer_free(&text);
    return sentence;
}

json_t *show_label(const char *words) {
    unsigned char first = (unsigned char)words[0];
    return first >= 'a' && first <= 'z' ? json_sprintf("%c%s", toupper(first), words + 1)
                                        : json_string(words);
}

static const char *words_of(Lang lang, const char *area, const char *name, const char *variant) {
    const char *words = catalog_find(lang, key_of(area, name, variant).text);
    return words ? words : name;
}

static json_t *card_text(void (*narrate)(Buffer *, Lang, Role, const Setup *), Role role,
                         const Setup *setup, Lang lang) {
    Buffer text = {0};
    narrate(&text, lang, role, setup);
    json_t *words = json_string(buffer_text(&text));
    buffer_free(&text);
    return words;
}

json_t *show_role(Role role, const Setup *setup, Lang lang) {
    return json_pack("{so so so}", "ability", card_text(narrate_ability, role, setup, lang), "tip",
                     card_text(narrate_tip, role, setup, lang), "goal",
                     card_text(narrate_role_goal, role, setup, lang));
}

static json_t *page_words(Lang lang) {
    size_t count = 0;
    const CatalogEntry *entries = catalog_entries(lang, "web.", &count);
    json_t *words = json_object();
    for (size_t i = 0; i < count; i++) {
        json_object_set_new(words, entries[i].key, json_string(entries[i].text));
    }
    return words;
}

static json_t *roles_to_json(Lang lang) {
    json_t *list = json_array();
    for (Role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        json_t *entry =
            json_pack("{ss so ss sb}", "key", ROLES[role].key, "name",
                      show_label(narrate_role_name(lang, role)), "class",
                      CLASS_KEYS[ROLES[role].role_class], "common", role_has(role, TRAIT_COMMON));
        Setup sample = {.deck[ROLE_VILLAGER] = MIN_SEATS};
        sample.deck[role]++;
        json_object_set_new(entry, "spares",
                            json_integer(MIN_SEATS + 1 - setup_seat_count(&sample)));
        json_object_update_new(entry, show_role(role, NULL, lang));
        json_array_append_new(list, entry);
    }
    return list;
}

static json_t *boards_to_json(Lang lang) {
    json_t *list = json_array();
    Board board;
    int last_size = 0;
    for (size_t i = 0; board_built_in(i, &board); i++) {
        int size = setup_seat_count(&board.setup);
        json_t *setup = setup_to_json(&board.setup);
        json_array_append_new(list,
                              json_pack("{ss ss si sb sO}", "id", board.id, "title",
                                        board.title[lang], "players", size, "usual",
                                        size != last_size, "deck", json_object_get(setup, "deck")));
        json_decref(setup);
        last_size = size;
    }
    return list;
}

static json_t *values_to_json(const HouseRule *rule, Lang lang) {
    json_t *list = json_array();
    for (const char *const *value = rule->values; *value; value++) {
        const char *name = catalog_find(lang, key_of("rule", rule->key, *value).text);
        json_array_append_new(
            list, json_pack("{ss so}", "key", *value, "name",
                            show_label(name ? name : words_of(lang, "rule", *value, NULL))));
    }
    return list;
}

static json_t *described(Lang lang, const char *area, const char *key) {
    json_t *entry =
        json_pack("{ss so}", "key", key, "name", show_label(words_of(lang, area, key, NULL)));
    const char *about = catalog_find(lang, key_of(area, key, "about").text);
    json_object_set_new(entry, "about", json_string(about ? about : ""));
    return entry;
}

static json_t *rules_to_json(Lang lang) {
    HouseRules usual = house_defaults();
    json_t *list = json_array();
    for (const HouseRule *rule = HOUSE_RULES; rule < HOUSE_RULES + HOUSE_RULE_COUNT; rule++) {
        char word[HOUSE_WORD_SIZE];
        json_t *entry = described(lang, "rule", rule->key);
        json_object_set_new(entry, "usual", json_string(house_word(&usual, rule, word)));
        json_object_set_new(entry, "values", values_to_json(rule, lang));
        json_array_append_new(list, entry);
    }
    return list;
}

json_t *show_catalog(Lang lang) {
    json_t *paces = json_array();
    for (int preset = 0; preset < PACE_PRESET_COUNT; preset++) {
        json_array_append_new(paces, described(lang, "pace", PACE_KEYS[preset]));
    }
    json_t *clocks = json_array();
    for (int clock = 0; clock < CLOCK_COUNT; clock++) {
        json_t *entry = described(lang, "clock", CLOCK_KEYS[clock]);
        json_object_set_new(entry, "max", json_integer(MAX_CLOCK_SECONDS));
        json_array_append_new(clocks, entry);
    }
    json_t *bots = json_array();
    for (const char *const *kind = BOT_KINDS; *kind; kind++) {
        json_array_append_new(bots, described(lang, "server.bot", *kind));
    }
    return json_pack("{ss so so so so so so so}", "lang", lang_code(lang), "words",
                     page_words(lang), "roles", roles_to_json(lang), "boards", boards_to_json(lang),
                     "rules", rules_to_json(lang), "paces", paces, "clocks", clocks, "bots", bots);
}
