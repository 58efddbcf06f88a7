// House rules: their values in a game, and the table that drives parsing, help and the web form.
// Catalogue entries: rule.KEY (its name), rule.KEY.about, and rule.KEY.VALUE or else rule.on/off.
#pragma once

#include "rules/role.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    WIN_SIDE,
    WIN_CITY,
    WIN_PARITY,
    WIN_OUTNUMBER,
    WIN_PLAIN
};
enum {
    DOUBLE_WIN_KNIFE_FIRST,
    DOUBLE_WIN_WOLVES,
    DOUBLE_WIN_VILLAGE,
    DOUBLE_WIN_DRAW
};
enum {
    SHERIFF_VOTE_SINGLE,
    SHERIFF_VOTE_HALF_MORE,
    SHERIFF_VOTE_DOUBLE
};
enum {
    SWALLOW_DOUBLE,
    SWALLOW_SINGLE
};
enum {
    TIE_PK,
    TIE_NONE,
    TIE_SHERIFF,
    TIE_LOT
};
enum {
    PK_VOTERS_OTHERS,
    PK_VOTERS_ALL
};
enum {
    REVEAL_NONE,
    REVEAL_SIDE,
    REVEAL_ROLE
};
enum {
    WORDS_FIRST_NIGHT,
    WORDS_ALWAYS,
    WORDS_DAY_ONLY,
    WORDS_NONE
};
enum {
    WOLF_TIE_NONE,
    WOLF_TIE_LOT,
    WOLF_TIE_UNANIMOUS
};
enum {
    SELF_SAVE_NEVER,
    SELF_SAVE_FIRST_NIGHT,
    SELF_SAVE_ALWAYS
};
enum {
    SEES_KNIFE_WITH_ANTIDOTE,
    SEES_KNIFE_ALWAYS
};
enum {
    GUARD_HEAL_DIE,
    GUARD_HEAL_LIVE
};
enum {
    SEER_RESULT_SIDE,
    SEER_RESULT_ROLE
};
enum {
    IDIOT_COUNTS_ALIVE,
    IDIOT_COUNTS_DEAD
};
enum {
    BEAR_AT_DAWN,
    BEAR_AT_DUSK
};
enum {
    PK_ORDER_SEAT,
    PK_ORDER_REVERSE
};
enum {
    VOTERS_ORIGINAL,
    VOTERS_OTHERS
};
enum {
    IDIOT_BADGE_PASS,
    IDIOT_BADGE_LOST
};
enum {
    FEAR_LASTS_NIGHT,
    FEAR_LASTS_DAY
};
enum {
    TURNS_ON_DEATH,
    TURNS_ON_EXILE
};
enum {
    CUPID_CLASS_NONE,
    CUPID_CLASS_GOD
};
enum {
    MAX_DAYS = 99
};

// Each field holds one of the values above, or 0 for off and 1 for on.
typedef struct HouseRules {
    uint8_t win_rule;
    uint8_t double_win;
    uint8_t shot_before_win;
    uint8_t vote_control;
    uint8_t sheriff;
    uint8_t sheriff_vote;
    uint8_t badge_swallow;
    uint8_t explode_elects;
    uint8_t reelect_voters;
    uint8_t resumed_voters;
    uint8_t tie;
    uint8_t pk_voters;
    uint8_t pk_order;
    uint8_t third_ballot;
    uint8_t self_vote;
    uint8_t reveal_on_death;
    uint8_t last_words;
    uint8_t explode;
    uint8_t explode_words;
    uint8_t wolf_tie;
    uint8_t wolf_self_knife;
    uint8_t self_knife_limit;
    uint8_t first_knife;
    uint8_t witch_self_save;
    uint8_t witch_both_potions;
    uint8_t witch_sees_knife;
    uint8_t guard_heal;
    uint8_t guard_repeat;
    uint8_t guard_self;
    uint8_t pass_twice;
    uint8_t seer_result;
    uint8_t seer_repeat;
    uint8_t hunter_poison_shot;
    uint8_t hunter_blast_shot;
    uint8_t hunter_lover_shot;
    uint8_t idiot_counts;
    uint8_t idiot_words;
    uint8_t idiot_badge;
    uint8_t idiot_leaves;
    uint8_t bear_timing;
    uint8_t lovers_third_party;
    uint8_t cupid_class;
    uint8_t elder_curse;
    uint8_t beauty_must_charm;
    uint8_t dream_pass;
    uint8_t swap_repeat;
    uint8_t wild_child_turns;
    uint8_t fear_lasts;
    uint8_t nightmare_explode;
    uint8_t max_days;
} HouseRules;

enum {
    HOUSE_RULE_COUNT = sizeof(HouseRules),
    HOUSE_MAX_VALUES = 5,
    HOUSE_WORD_SIZE = 16,
};

typedef struct {
    const char *key;
    size_t offset;
    const char *values[HOUSE_MAX_VALUES + 1]; // ended by NULL; none for a number, 1 to MAX_DAYS
    uint8_t usual;                            // the default
    uint8_t role;                             // it matters only with this Role in the deck, if any
} HouseRule;

extern const HouseRule HOUSE_RULES[HOUSE_RULE_COUNT];

HouseRules house_defaults(void);

// How the goals count the role under these rules.
static inline RoleClass house_class(const HouseRules *rules, Role role) {
    bool is_god = role == ROLE_CUPID && rules->cupid_class == CUPID_CLASS_GOD;
    return is_god ? CLASS_GOD : ROLES[role].role_class;
}

// NULL if no rule has this key.
const HouseRule *house_rule_by_key(const char *key);

int house_get(const HouseRules *rules, const HouseRule *rule);

// The rule's value as a record writes it. Returns `word`.
const char *house_word(const HouseRules *rules, const HouseRule *rule,
                       char word[static HOUSE_WORD_SIZE]);

// False, changing nothing, if `word` is not one of the rule's values.
bool house_set(HouseRules *rules, const HouseRule *rule, const char *word);
