#include "rules/setup.h"

#include "rules/roles/roles.h"
#include "rules/win.h"

#include <stddef.h>
#include <string.h>

static bool refuse(Error *error, const char *key, const Arg *args) {
    return error ? error_set(error, 0, key, args) : false;
}

int setup_seat_count(const Setup *setup) {
    int cards = 0;
    FOR_EACH_ROLE (role) {
        cards += setup->deck[role];
    }
    return cards - setup_spare_count(setup);
}

RoleSet setup_roles(const Setup *setup) {
    RoleSet roles = {0};
    FOR_EACH_ROLE (role) {
        if (setup->deck[role]) {
            roles_add(&roles, role);
        }
    }
    return roles;
}

bool setup_has_trait(const Setup *setup, Trait trait) {
    FOR_EACH_ROLE (role) {
        if (setup->deck[role] && role_has(role, trait)) {
            return true;
        }
    }
    return false;
}

bool setup_uses_rule(const Setup *setup, const HouseRule *rule) {
    const HouseRules *rules = &setup->rules;
    switch (rule->offset) {
    case offsetof(HouseRules, shot_before_win):
        return setup_has_trait(setup, TRAIT_SHOOTS);
    case offsetof(HouseRules, sheriff_vote):
    case offsetof(HouseRules, reelect_voters):
        return rules->sheriff;
    case offsetof(HouseRules, badge_swallow):
        return rules->sheriff && rules->explode;
    case offsetof(HouseRules, explode_elects):
    case offsetof(HouseRules, resumed_voters):
        return rules->sheriff && rules->explode && rules->badge_swallow == SWALLOW_DOUBLE;
    case offsetof(HouseRules, pk_order):
    case offsetof(HouseRules, third_ballot):
        return rules->sheriff || rules->tie == TIE_PK || rules->tie == TIE_SHERIFF;
    case offsetof(HouseRules, self_knife_limit):
        return rules->wolf_self_knife;
    case offsetof(HouseRules, pass_twice):
        return setup->deck[ROLE_GUARD] || setup->deck[ROLE_NIGHTMARE];
    case offsetof(HouseRules, seer_repeat):
        return setup->deck[ROLE_SEER] || setup->deck[ROLE_MIRROR_SEER];
    case offsetof(HouseRules, idiot_counts):
    case offsetof(HouseRules, idiot_words):
        return setup->deck[ROLE_IDIOT] && !rules->idiot_leaves;
    case offsetof(HouseRules, idiot_badge):
        return setup->deck[ROLE_IDIOT] && !rules->idiot_leaves && rules->sheriff;
    case offsetof(HouseRules, fear_lasts):
        return setup->deck[ROLE_NIGHTMARE] && setup_has_trait(setup, TRAIT_SHOOTS);
    case offsetof(HouseRules, nightmare_explode):
        return setup->deck[ROLE_NIGHTMARE] && rules->explode;
    case offsetof(HouseRules, explode_words):
        return rules->explode;
    case offsetof(HouseRules, guard_heal):
        return setup->deck[ROLE_GUARD] && setup->deck[ROLE_WITCH];
    case offsetof(HouseRules, hunter_poison_shot):
        return setup->deck[ROLE_HUNTER] && setup->deck[ROLE_WITCH];
    case offsetof(HouseRules, hunter_blast_shot):
        return setup->deck[ROLE_HUNTER] && setup->deck[ROLE_WHITE_WOLF_KING];
    case offsetof(HouseRules, hunter_lover_shot):
        return setup->deck[ROLE_HUNTER] && setup->deck[ROLE_CUPID];
    default:
        return rule->role == ROLE_NONE || setup->deck[rule->role];
    }
}

Setup deal_setup(const Deal *deal) {
    Setup setup = {.rules = deal->rules};
    for (int seat = 1; seat <= deal->seat_count; seat++) {
        setup.deck[deal->role[seat]]++;
    }
    setup.deck[deal->spare[0]]++;
    setup.deck[deal->spare[1]]++;
    setup.deck[ROLE_NONE] = 0;
    return setup;
}

// One player could owe two allegiances, or see a card that he must not.
static bool check_pairs(const Setup *setup, Error *error) {
    char key[ROLE_KEY_SIZE];
    FOR_EACH_ROLE (role) {
        const RoleInfo *info = &ROLES[role];
        bool has_own_cause = role_is_loner(role) || (info->role_class == CLASS_VILLAGER &&
                                                     info->wins_with != RESULT_VILLAGE);
        const char *why = has_own_cause && setup->deck[ROLE_CUPID]      ? "deck.two_allegiances"
                          : info->passes_for && setup->deck[ROLE_THIEF] ? "deck.thief_would_see"
                                                                        : NULL;
        if (setup->deck[role] && why) {
            return refuse(error, why, ARGS(KEY_ARG("role", role_name_key(role, key))));
        }
    }
    if (setup->deck[ROLE_MIRROR_SEER] && setup->rules.seer_result == SEER_RESULT_ROLE) {
        return refuse(error, "deck.no_opposite_role", NULL);
    }
    return true;
}

static bool check_cards(const Setup *setup, Error *error) {
    int seats = setup_seat_count(setup);
    if (seats < MIN_SEATS || seats > MAX_SEATS) {
        return refuse(error, setup->deck[ROLE_THIEF] ? "deck.size_with_thief" : "deck.size",
                      ARGS(NUMBER_ARG("seats", seats < 0 ? 0 : seats),
                           NUMBER_ARG("least", MIN_SEATS), NUMBER_ARG("most", MAX_SEATS)));
    }
    FOR_EACH_ROLE (role) {
        if (setup->deck[role] > 1 && !role_has(role, TRAIT_COMMON)) {
            char key[ROLE_KEY_SIZE];
            return refuse(error, "deck.doubled", ARGS(KEY_ARG("role", role_name_key(role, key))));
        }
    }
    if (setup->deck[ROLE_WHITE_WOLF_KING] && !setup->rules.explode) {
        return refuse(error, "deck.needs_explode", NULL);
    }
    return check_pairs(setup, error);
}

// Whether the seats as they stand make a game.
static bool check_table(const Game *game, Error *error) {
    if (!game->pack) {
        return refuse(error, "deck.no_pack", NULL);
    }
    if (win_check(game) == RESULT_NONE) {
        return true;
    }
    bool no_villager = !game->of_class[CLASS_VILLAGER];
    bool needs_both = game->rules.win_rule == WIN_SIDE || game->rules.win_rule == WIN_OUTNUMBER;
    if (no_villager && (needs_both || game->rules.win_rule == WIN_PLAIN)) {
        return refuse(error, "deck.no_villager", NULL);
    }
    return refuse(error,
                  needs_both && !game->of_class[CLASS_GOD] ? "deck.no_god" : "deck.too_many_wolves",
                  NULL);
}

// Whatever the thief takes must leave a game, with every class that the deck has.
static bool check_thiefs_choices(const Game *game, Error *error) {
    if (role_is_wolf(game->spare[0]) && role_is_wolf(game->spare[1])) {
        return refuse(error, "deck.spare_wolves", NULL);
    }
    for (int i = 0; i < SPARE_CARDS; i++) {
        if (!roles_has(thief_choices(game), game->spare[i])) {
            continue;
        }
        Game taken = *game;
        cards_change(&taken, seats_first(game->holders[ROLE_THIEF]), game->spare[i], NULL);
        RoleClass left = house_class(&game->rules, game->spare[1 - i]);
        if (!check_table(&taken, error)) {
            return false;
        }
        if (left != CLASS_NONE && !taken.of_class[left]) {
            return refuse(error, "deck.spare_class", NULL);
        }
    }
    return true;
}

bool deal_check(const Deal *deal, Error *error) {
    Setup setup = deal_setup(deal);
    int spares = (deal->spare[0] != ROLE_NONE) + (deal->spare[1] != ROLE_NONE);
    bool has_thief = memchr(deal->role + 1, ROLE_THIEF, deal->seat_count) != NULL;
    if (spares != (has_thief ? SPARE_CARDS : 0)) {
        return refuse(error, has_thief ? "deck.needs_spares" : "deck.needless_spares", NULL);
    }
    if (!check_cards(&setup, error)) {
        return false;
    }
    Game game;
    cards_deal(&game, deal);
    return has_thief ? check_thiefs_choices(&game, error) : check_table(&game, error);
}

// Lays the deck out in the order of the roles. False if it lacks these spares.
static bool lay_out(const Setup *setup, Role first_spare, Role second_spare, Deal *deal) {
    *deal = (Deal){.rules = setup->rules, .spare = {(uint8_t)first_spare, (uint8_t)second_spare}};
    FOR_EACH_ROLE (role) {
        int seated = setup->deck[role] - (role == first_spare) - (role == second_spare);
        // Too many are left to seat if a spare is of a later role that the deck lacks.
        if (seated < (role == ROLE_THIEF ? setup->deck[role] : 0) ||
            deal->seat_count + seated > MAX_SEATS) {
            return false;
        }
        for (; seated > 0; seated--) {
            deal->role[++deal->seat_count] = (uint8_t)role;
        }
    }
    return true;
}

bool setup_check(const Setup *setup, Error *error) {
    if (!check_cards(setup, error)) {
        return false;
    }
    Deal deal;
    if (!setup->deck[ROLE_THIEF]) {
        return lay_out(setup, ROLE_NONE, ROLE_NONE, &deal) && deal_check(&deal, error);
    }
    for (Role first = ROLE_VILLAGER; first < ROLE_COUNT; first++) {
        for (Role second = first; second < ROLE_COUNT; second++) {
            if (lay_out(setup, first, second, &deal) && deal_check(&deal, NULL)) {
                return true;
            }
        }
    }
    return refuse(
        error, setup_has_trait(setup, TRAIT_PACK) ? "deck.no_spares_work" : "deck.no_pack", NULL);
}
