#include "room/page_catalog.h"

#include "base/embedded.h"
#include "bots/bot.h"
#include "narration/card.h"
#include "narration/narrator.h"
#include "record/board.h"
#include "table/pace.h"
#include "json/forms.h"
#include "json/writer.h"

void page_catalog_role(Buffer *out, Role role, const Setup *setup, Lang lang) {
    Buffer ability = {0};
    Buffer tip = {0};
    Buffer goal = {0};
    narrate_ability(&ability, lang, role, setup);
    narrate_tip(&tip, lang, role, setup);
    narrate_role_goal(&goal, lang, role, setup);
    write_json(out, "'ability':%t,'tip':%t,'goal':%t", &ability, &tip, &goal);
}

static void write_roles(Buffer *out, Lang lang) {
    for (Role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        Setup sample = {0};
        sample.deck[role_plain(SIDE_GOOD)] = MIN_SEATS;
        sample.deck[role]++;
        write_json(out, "{'key':%s,'name':%L,'class':%s,'common':%b,'spares':%d", ROLES[role].key,
                   narrate_role_name(lang, role), CLASS_KEYS[ROLES[role].role_class],
                   role_has(role, TRAIT_COMMON), MIN_SEATS + 1 - setup_seat_count(&sample));
        page_catalog_role(out, role, NULL, lang);
        write_json(out, "}");
    }
}

static void write_boards(Buffer *out, Lang lang) {
    Board board;
    int last_size = 0;
    for (size_t i = 0; board_built_in(i, &board); i++) {
        int size = setup_seat_count(&board.setup);
        json_t *setup = setup_to_json(&board.setup);
        write_json(out, "{'id':%s,'title':%s,'players':%d,'usual':%b,'beginners':%b,'deck':%j}",
                   board.id, board.title[lang], size, size != last_size,
                   board_suits_beginners(&board), json_incref(json_object_get(setup, "deck")));
        json_decref(setup);
        last_size = size;
    }
}

static const char *words_of(Lang lang, Key key, const char *otherwise) {
    const char *words = catalog_find(lang, key.text);
    return words ? words : otherwise;
}

// Leaves the object open.
static void describe(Buffer *out, Lang lang, const char *area, const char *key) {
    write_json(out, "{'key':%s,'name':%L,'about':%s", key,
               words_of(lang, key_of(area, key, NULL), key),
               words_of(lang, key_of(area, key, "about"), ""));
}

static void write_rules(Buffer *out, Lang lang) {
    HouseRules usual = house_defaults();
    HouseRules league = usual;
    board_take_league_rules(&league);
    for (const HouseRule *rule = HOUSE_RULES; rule < HOUSE_RULES + HOUSE_RULE_COUNT; rule++) {
        char word[HOUSE_WORD_SIZE];
        describe(out, lang, "rule", rule->key);
        write_json(out, "'league':%s", house_word(&league, rule, word));
        write_json(out, "'usual':%s,'values':[", house_word(&usual, rule, word));
        for (const char *const *value = rule->values; *value; value++) {
            const char *general = words_of(lang, key_of("rule", *value, NULL), *value);
            write_json(out, "{'key':%s,'name':%L}", *value,
                       words_of(lang, key_of("rule", rule->key, *value), general));
        }
        write_json(out, "]}");
    }
}

void page_catalog_write(Buffer *out, Lang lang) {
    write_json(out, "{'lang':%s,'app':%s,'words':{", lang_code(lang),
               embedded_find(APP_FILE) ? APP_PATH : NULL);
    size_t count = 0;
    const CatalogEntry *entries = catalog_entries(lang, "web.", &count);
    for (size_t i = 0; i < count; i++) {
        write_json(out, "%s:%s", entries[i].key, entries[i].text);
    }
    write_json(out, "},'roles':[");
    write_roles(out, lang);
    write_json(out, "],'boards':[");
    write_boards(out, lang);
    write_json(out, "],'rules':[");
    write_rules(out, lang);
    write_json(out, "],'paces':[");
    for (int preset = 0; preset < PACE_PRESET_COUNT; preset++) {
        describe(out, lang, "pace", PACE_KEYS[preset]);
        write_json(out, "}");
    }
    write_json(out, "],'clocks':[");
    for (int clock = 0; clock < CLOCK_COUNT; clock++) {
        describe(out, lang, "clock", CLOCK_KEYS[clock]);
        write_json(out, "'max':%d}", MAX_CLOCK_SECONDS);
    }
    write_json(out, "],'bots':[");
    for (const char *const *kind = BOT_KINDS; *kind; kind++) {
        describe(out, lang, "server.bot", *kind);
        write_json(out, "}");
    }
    write_json(out, "]}");
}
