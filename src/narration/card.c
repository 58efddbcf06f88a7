#include "narration/card.h"

#include "narration/narrator.h"
#include "view/lovers.h"

#include <string.h>

enum {
    MAX_CLAUSES = HOUSE_RULE_COUNT + ROLE_COUNT
};

// What fills each {RULE} and {ROLE} of one entry.
typedef struct {
    Lang lang;
    const char *entry;
    Key keys[MAX_CLAUSES];
    Arg args[MAX_CLAUSES + 1];
    int count;
} Clauses;

static bool lacks(const Clauses *clauses, const char *name) {
    for (int i = 0; i < clauses->count; i++) {
        if (strcmp(clauses->args[i].name, name) == 0) {
            return false;
        }
    }
    return true;
}

// The entry's own clause for this value of a rule or role, else the one that all cards share.
static void add_clause(Clauses *clauses, const char *name, const char *value) {
    Key *key = &clauses->keys[clauses->count];
    *key = key_of(clauses->entry, name, value);
    if (!catalog_find(clauses->lang, key->text)) {
        *key = key_of("card", name, value);
    }
    bool exists = catalog_find(clauses->lang, key->text);
    clauses->args[clauses->count++] = exists ? KEY_ARG(name, key->text) : TEXT_ARG(name, "");
}

// Only those that `text` names: every phone's card is told again whenever its seats change.
static void add_clauses_of(Clauses *clauses, const char *text, const Setup *setup) {
    for (int i = 0; i < HOUSE_RULE_COUNT; i++) {
        const HouseRule *rule = &HOUSE_RULES[i];
        if (!strstr(text, rule->key) || !lacks(clauses, rule->key)) {
            continue;
        }
        if (setup_uses_rule(setup, rule)) {
            char word[HOUSE_WORD_SIZE];
            house_word(&setup->rules, rule, word);
            add_clause(clauses, rule->key, word);
        } else {
            clauses->args[clauses->count++] = TEXT_ARG(rule->key, "");
        }
    }
    FOR_EACH_ROLE (role) {
        if (strstr(text, ROLES[role].key) && lacks(clauses, ROLES[role].key)) {
            add_clause(clauses, ROLES[role].key, setup->deck[role] ? "in" : "out");
        }
    }
}

// Tells the entry, with each {RULE} and {ROLE} in it replaced by its clause, which may hold more.
static void tell(Buffer *out, Lang lang, const char *entry, const Setup *setup) {
    Clauses clauses = {.lang = lang, .entry = entry};
    add_clauses_of(&clauses, catalog_text(lang, entry), setup);
    for (int i = 0; i < clauses.count; i++) {
        if (clauses.args[i].kind == ARG_KEY) {
            add_clauses_of(&clauses, catalog_text(lang, clauses.args[i].text), setup);
        }
    }
    catalog_format(out, lang, entry, clauses.args);
}

static Setup setup_with(Role role, const Setup *setup) {
    Setup game = setup ? *setup : (Setup){.rules = house_defaults()};
    game.deck[role] = 1;
    return game;
}

// Without a deck, the card says how the role meets every other.
static void tell_part(Buffer *out, Lang lang, Role role, const char *part, const Setup *setup) {
    Setup game = setup_with(role, setup);
    if (!setup || setup_seat_count(setup) == 0) {
        for (Role other = ROLE_NONE + 1; other < ROLE_COUNT; other++) {
            game.deck[other] = 1;
        }
    }
    tell(out, lang, key_of("role", ROLES[role].key, part).text, &game);
}

void narrate_ability(Buffer *out, Lang lang, Role role, const Setup *setup) {
    tell_part(out, lang, role, "ability", setup);
}

void narrate_tip(Buffer *out, Lang lang, Role role, const Setup *setup) {
    tell_part(out, lang, role, "tip", setup);
}

// The role's own entry for this part of its card, else `general`.
static Key own_or(Lang lang, Role role, const char *part, Key general) {
    Key own = key_of("role", ROLES[role].key, part);
    return catalog_find(lang, own.text) ? own : general;
}

void narrate_role_goal(Buffer *out, Lang lang, Role role, const Setup *setup) {
    Setup game = setup_with(role, setup);
    Key of_team = key_of("goal", RESULT_KEYS[ROLES[role].wins_with], NULL);
    tell(out, lang, own_or(lang, role, "goal", of_team).text, &game);
}

static Key lovers_goal(Lang lang, const View *view) {
    Role role = view_own_role(view);
    Side lover = view_lovers_side(view);
    Key of_couple = key_of("goal.lover", side_key(role_side(role)),
                           lover == SIDE_UNKNOWN ? "unknown" : side_key(lover));
    return own_or(lang, role, "goal_in_love", of_couple);
}

void narrate_goal(Buffer *out, Lang lang, const View *view) {
    Role role = view_own_role(view);
    if (role == ROLE_NONE) {
        return;
    }
    bool in_love = seats_has(view->lovers, view->viewer);
    if (in_love && view->setup.rules.lovers_third_party) {
        tell(out, lang, lovers_goal(lang, view).text, &view->setup);
    } else {
        narrate_role_goal(out, lang, role, &view->setup);
    }
    if (in_love) {
        tell(out, lang, "goal.lover.bond", &view->setup);
    }
}
