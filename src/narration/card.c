#include "narration/card.h"

#include "narration/narrator.h"
#include "view/lovers.h"

// The clause that `entry` has for this value of a rule or role, else the one that all cards share.
static Arg clause(Lang lang, const char *entry, const char *name, const char *value, Key *key) {
    *key = key_of(entry, name, value);
    if (!catalog_find(lang, key->text)) {
        *key = key_of("card", name, value);
    }
    return catalog_find(lang, key->text) ? KEY_ARG(name, key->text) : TEXT_ARG(name, "");
}

// Tells the entry, with each {RULE} and {ROLE} in it replaced by its clause.
static void tell(Buffer *out, Lang lang, const char *entry, const Setup *setup) {
    Key keys[HOUSE_RULE_COUNT + ROLE_COUNT];
    Arg args[HOUSE_RULE_COUNT + ROLE_COUNT] = {0}; // ROLE_NONE's place ends the list
    int count = 0;
    for (int i = 0; i < HOUSE_RULE_COUNT; i++, count++) {
        const HouseRule *rule = &HOUSE_RULES[i];
        char word[HOUSE_WORD_SIZE];
        house_word(&setup->rules, rule, word);
        args[count] = setup_uses_rule(setup, rule)
                          ? clause(lang, entry, rule->key, word, &keys[count])
                          : TEXT_ARG(rule->key, "");
    }
    for (Role role = ROLE_NONE + 1; role < ROLE_COUNT; role++, count++) {
        const char *presence = setup->deck[role] ? "in" : "out";
        args[count] = clause(lang, entry, ROLES[role].key, presence, &keys[count]);
    }
    catalog_format(out, lang, entry, args);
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
    Key of_class = key_of("goal", CLASS_KEYS[ROLES[role].role_class], NULL);
    tell(out, lang, own_or(lang, role, "goal", of_class).text, &game);
}

static Key lovers_goal(Lang lang, const View *view) {
    Role role = view_own_role(view);
    Side lover = view_lovers_side(view);
    Key of_couple = key_of("goal.lover", side_key(role_is_wolf(role) ? SIDE_WOLF : SIDE_GOOD),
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
