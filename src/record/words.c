#include "record/words.h"

#include "record/scanner.h"
#include "text/catalog.h"
#include "text/simplified.h"
#include "text/suggest.h"

#include <string.h>

static const char TIMES[] = "×";

// Whether `word` is one of a list of names such as "平民 村民".
static bool is_listed(const char *word, const char *list) {
    for (Scanner names = scanner_start(list ? list : ""); !scanner_at_end(&names);
         scanner_next(&names)) {
        if (scanner_is(&names, word)) {
            return true;
        }
    }
    return false;
}

static const char *chinese_name(Role role) {
    char key[ROLE_KEY_SIZE];
    return catalog_text(LANG_ZH, role_name_key(role, key));
}

static Role role_by_other_name(const char *word) {
    Role found = ROLE_NONE;
    Buffer key = {0};
    for (Role role = ROLE_NONE + 1; role < ROLE_COUNT && !found; role++) {
        buffer_truncate(&key, 0);
        buffer_printf(&key, "alias.%s", ROLES[role].key);
        if (strcmp(word, chinese_name(role)) == 0 ||
            is_listed(word, catalog_find(LANG_ZH, key.data)) ||
            is_listed(word, catalog_find(LANG_EN, key.data))) {
            found = role;
        }
    }
    buffer_free(&key);
    return found;
}

static bool unknown_role(const char *word, Error *error) {
    Suggestion suggestion = {.typed = word};
    FOR_EACH_ROLE (role) {
        suggest_consider(&suggestion, ROLES[role].key);
        suggest_consider(&suggestion, chinese_name(role));
    }
    return unknown_word("record.kind.role", word, suggestion.best, error);
}

// Folds a key as people type it: "White wolf-king" becomes "white_wolf_king".
static const char *fold_key(Buffer *key, const char *text) {
    for (Scanner words = scanner_start(text); !scanner_at_end(&words); scanner_next(&words)) {
        buffer_add(key, key->length ? "_" : "");
        for (const char *letter = words.word; *letter; letter++) {
            if (!strchr("\"'", *letter)) {
                buffer_add_char(key, *letter == '-' ? '_' : *letter);
            }
        }
    }
    return buffer_text(key);
}

bool role_parse(const char *text, Role *role, Error *error) {
    Buffer folded = {0};
    const char *word = fold_key(&folded, text);
    *role = role_by_key(word);
    if (*role == ROLE_NONE) {
        Buffer plain = {0};
        simplified_add(&plain, word);
        *role = role_by_other_name(buffer_text(&plain));
        buffer_free(&plain);
    }
    bool known = *role != ROLE_NONE || unknown_role(word, error);
    buffer_free(&folded);
    return known;
}

bool role_scan(const Scanner *scanner, uint8_t *role, Error *error) {
    if (scanner_at_end(scanner)) {
        return scanner_expected(scanner, "record.want.role", error);
    }
    Role parsed = ROLE_NONE;
    bool known = role_parse(scanner->word, &parsed, error);
    *role = (uint8_t)parsed;
    return known;
}

// Moves `text` past its digits. A count that no deck can hold stays above UINT8_MAX.
static int take_count(const char **text) {
    int count = 0;
    for (; **text >= '0' && **text <= '9'; ++*text) {
        count = count > UINT8_MAX ? count : count * 10 + (**text - '0');
    }
    return count;
}

// Appends a word, up to the "×" of "狼人×3". Returns whether it has one.
static bool add_until_times(Buffer *name, const char *word) {
    const char *times = *word ? strstr(word + 1, TIMES) : NULL;
    buffer_printf(name, "%.*s", (int)(times ? (size_t)(times - word) : strlen(word)), word);
    return times != NULL;
}

// Reads the longest name that starts with `first`, a part of the scanner's word: "wolf king" is one
// card. Leaves the scanner at the name's last word.
static bool read_card_name(Scanner *scanner, const char *first, Role *role, Error *error) {
    enum {
        MOST_WORDS = 3
    };
    Buffer name = {0};
    bool ended = add_until_times(&name, first);
    size_t length = name.length;
    Scanner ahead = *scanner;
    for (int words = 1; words < MOST_WORDS && !ended; words++) {
        scanner_next(&ahead);
        buffer_add_char(&name, '_');
        ended = add_until_times(&name, ahead.word);
        if (role_by_key(name.data) != ROLE_NONE) {
            length = name.length;
            *scanner = ahead;
        }
    }
    buffer_truncate(&name, length);
    bool known = role_parse(buffer_text(&name), role, error);
    buffer_free(&name);
    return known;
}

// Steps past a card's name, and a count after it if the card has none yet.
static bool read_times(Scanner *scanner, bool is_counted, int *count, Error *error) {
    const char *times = strstr(scanner->word, TIMES);
    if (!times) {
        scanner_next(scanner);
        times = strstr(scanner->word, TIMES);
        if (times != scanner->word) {
            *count = is_counted ? *count : 1;
            return true;
        }
    }
    const char *end = times + strlen(TIMES);
    *count = take_count(&end);
    if (is_counted || *count == 0 || *end) {
        return unknown_word("record.kind.role", scanner->word, NULL, error);
    }
    scanner_next(scanner);
    return true;
}

// Reads "seer", "3 villager" or "3狼人", or a deck as Gavel shows it: "villager ×3" or "狼人×3".
static bool read_cards(Scanner *scanner, Role *role, int *count, Error *error) {
    const char *start = scanner->word + strspn(scanner->word, "\"'");
    const char *word = start;
    *count = take_count(&word);
    bool is_counted = word != start;
    if (is_counted && !*word) {
        scanner_next(scanner);
        word = scanner->word;
    }
    if (!*word) {
        return scanner_expected(scanner, "record.want.role", error);
    }
    return read_card_name(scanner, word, role, error) &&
           read_times(scanner, is_counted, count, error);
}

bool deck_parse(const char *text, Setup *setup, Error *error) {
    Setup parsed = {.rules = setup->rules};
    Scanner scanner = scanner_start(text);
    do {
        Role role = ROLE_NONE;
        int count = 0;
        if (!read_cards(&scanner, &role, &count, error)) {
            return false;
        }
        if (parsed.deck[role] + count > UINT8_MAX) {
            return error_set(error, 0, "record.seat_limit", ARGS(NUMBER_ARG("most", MAX_SEATS)));
        }
        parsed.deck[role] += (uint8_t)count;
    } while (!scanner_at_end(&scanner));
    *setup = parsed;
    return true;
}

void deck_format(Buffer *out, const Setup *setup) {
    static const RoleClass ORDER[] = {CLASS_WOLF, CLASS_VILLAGER, CLASS_GOD, CLASS_NONE};
    const char *gap = "";
    for (size_t i = 0; i < CLASS_COUNT; i++) {
        FOR_EACH_ROLE (role) {
            if (!setup->deck[role] || ROLES[role].role_class != ORDER[i]) {
                continue;
            }
            buffer_add(out, gap);
            if (setup->deck[role] > 1) {
                buffer_printf(out, "%d ", setup->deck[role]);
            }
            buffer_add(out, ROLES[role].key);
            gap = " ";
        }
    }
}

static bool unknown_rule(const char *word, Error *error) {
    Suggestion suggestion = {.typed = word};
    for (size_t i = 0; i < HOUSE_RULE_COUNT; i++) {
        suggest_consider(&suggestion, HOUSE_RULES[i].key);
    }
    return unknown_word("record.kind.rule", word, suggestion.best, error);
}

bool rule_find(const char *key, const HouseRule **rule, Error *error) {
    Buffer folded = {0};
    *rule = house_rule_by_key(fold_key(&folded, key));
    if (!*rule) {
        unknown_rule(buffer_text(&folded), error);
    }
    buffer_free(&folded);
    return *rule != NULL;
}

void rule_format_values(Buffer *out, const HouseRule *rule) {
    if (!rule->values[0]) {
        buffer_printf(out, "1-%d", MAX_DAYS);
    }
    for (const char *const *value = rule->values; *value; value++) {
        buffer_printf(out, "%s%s", value == rule->values ? "" : ", ", *value);
    }
}

bool rule_parse(const char *key, const char *value, HouseRules *rules, Error *error) {
    const HouseRule *rule = NULL;
    if (!rule_find(key, &rule, error)) {
        return false;
    }
    Buffer text = {0};
    bool known = house_set(rules, rule, fold_key(&text, value));
    if (!known) {
        buffer_truncate(&text, 0);
        rule_format_values(&text, rule);
        error_set(error, 0, "record.rule_value",
                  ARGS(TEXT_ARG("rule", rule->key), TEXT_ARG("word", value),
                       TEXT_ARG("values", buffer_text(&text))));
    }
    buffer_free(&text);
    return known;
}

void rules_format(Buffer *out, const HouseRules *rules) {
    for (size_t i = 0; i < HOUSE_RULE_COUNT; i++) {
        char word[HOUSE_WORD_SIZE];
        buffer_printf(out, "rule %s %s\n", HOUSE_RULES[i].key,
                      house_word(rules, &HOUSE_RULES[i], word));
    }
}
