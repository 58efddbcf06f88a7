#include "rules/house.h"

#include <string.h>

enum {
    OFF,
    ON
};

#define FIELD(name) #name, offsetof(HouseRules, name)
#define SWITCH \
    { "off", "on" }

// Values are listed in the order of their enumerators.
const HouseRule HOUSE_RULES[HOUSE_RULE_COUNT] = {
    {FIELD(win_rule), {"side", "city", "parity", "outnumber", "plain"}, WIN_SIDE, ROLE_NONE},
    {FIELD(double_win),
     {"knife_first", "wolves", "village", "draw"},
     DOUBLE_WIN_KNIFE_FIRST,
     ROLE_NONE},
    {FIELD(shot_before_win), SWITCH, OFF, ROLE_NONE},
    {FIELD(vote_control), SWITCH, OFF, ROLE_NONE},
    {FIELD(sheriff), SWITCH, ON, ROLE_NONE},
    {FIELD(sheriff_vote), {"1", "1.5", "2"}, SHERIFF_VOTE_HALF_MORE, ROLE_NONE},
    {FIELD(badge_swallow), {"double", "single"}, SWALLOW_DOUBLE, ROLE_NONE},
    {FIELD(explode_elects), SWITCH, OFF, ROLE_NONE},
    {FIELD(reelect_voters), {"original", "others"}, VOTERS_ORIGINAL, ROLE_NONE},
    {FIELD(resumed_voters), {"original", "others"}, VOTERS_ORIGINAL, ROLE_NONE},
    {FIELD(tie), {"pk", "none", "sheriff", "lot"}, TIE_PK, ROLE_NONE},
    {FIELD(pk_voters), {"others", "all"}, PK_VOTERS_OTHERS, ROLE_NONE},
    {FIELD(pk_order), {"seat", "reverse"}, PK_ORDER_SEAT, ROLE_NONE},
    {FIELD(third_ballot), SWITCH, OFF, ROLE_NONE},
    {FIELD(self_vote), SWITCH, ON, ROLE_NONE},
    {FIELD(reveal_on_death), {"none", "side", "role"}, REVEAL_NONE, ROLE_NONE},
    {FIELD(last_words),
     {"first_night", "always", "day_only", "none"},
     WORDS_FIRST_NIGHT,
     ROLE_NONE},
    {FIELD(explode), SWITCH, ON, ROLE_NONE},
    {FIELD(explode_words), SWITCH, ON, ROLE_NONE},
    {FIELD(wolf_tie), {"none", "lot", "unanimous"}, WOLF_TIE_NONE, ROLE_NONE},
    {FIELD(wolf_self_knife), SWITCH, ON, ROLE_NONE},
    {FIELD(self_knife_limit), SWITCH, OFF, ROLE_NONE},
    {FIELD(first_knife), SWITCH, ON, ROLE_NONE},
    {FIELD(witch_self_save), {"never", "first_night", "always"}, SELF_SAVE_NEVER, ROLE_WITCH},
    {FIELD(witch_both_potions), SWITCH, OFF, ROLE_WITCH},
    {FIELD(witch_sees_knife), {"with_antidote", "always"}, SEES_KNIFE_WITH_ANTIDOTE, ROLE_WITCH},
    {FIELD(guard_heal), {"die", "live"}, GUARD_HEAL_DIE, ROLE_GUARD},
    {FIELD(guard_repeat), SWITCH, OFF, ROLE_GUARD},
    {FIELD(guard_self), SWITCH, ON, ROLE_GUARD},
    {FIELD(pass_twice), SWITCH, ON, ROLE_GUARD},
    {FIELD(seer_result), {"side", "role"}, SEER_RESULT_SIDE, ROLE_SEER},
    {FIELD(seer_repeat), SWITCH, ON, ROLE_SEER},
    {FIELD(hunter_poison_shot), SWITCH, OFF, ROLE_HUNTER},
    {FIELD(hunter_blast_shot), SWITCH, ON, ROLE_HUNTER},
    {FIELD(hunter_lover_shot), SWITCH, OFF, ROLE_HUNTER},
    {FIELD(idiot_counts), {"alive", "dead"}, IDIOT_COUNTS_ALIVE, ROLE_IDIOT},
    {FIELD(idiot_words), SWITCH, ON, ROLE_IDIOT},
    {FIELD(idiot_badge), {"pass", "lost"}, IDIOT_BADGE_PASS, ROLE_IDIOT},
    {FIELD(idiot_leaves), SWITCH, OFF, ROLE_IDIOT},
    {FIELD(bear_timing), {"dawn", "dusk"}, BEAR_AT_DAWN, ROLE_BEAR_TAMER},
    {FIELD(lovers_third_party), SWITCH, ON, ROLE_CUPID},
    {FIELD(cupid_class), {"none", "god"}, CUPID_CLASS_NONE, ROLE_CUPID},
    {FIELD(elder_curse), SWITCH, ON, ROLE_ELDER},
    {FIELD(beauty_must_charm), SWITCH, OFF, ROLE_WOLF_BEAUTY},
    {FIELD(dream_pass), SWITCH, OFF, ROLE_DREAMWEAVER},
    {FIELD(swap_repeat), SWITCH, OFF, ROLE_MAGICIAN},
    {FIELD(wild_child_turns), {"death", "exile"}, TURNS_ON_DEATH, ROLE_WILD_CHILD},
    {FIELD(fear_lasts), {"night", "day"}, FEAR_LASTS_NIGHT, ROLE_NIGHTMARE},
    {FIELD(nightmare_explode), SWITCH, ON, ROLE_NIGHTMARE},
    {FIELD(max_days), {NULL}, 20, ROLE_NONE},
};

static void store(HouseRules *rules, const HouseRule *rule, int value) {
    ((uint8_t *)rules)[rule->offset] = (uint8_t)value;
}

HouseRules house_defaults(void) {
    HouseRules rules = {0};
    for (size_t i = 0; i < HOUSE_RULE_COUNT; i++) {
        store(&rules, &HOUSE_RULES[i], HOUSE_RULES[i].usual);
    }
    return rules;
}

const HouseRule *house_rule_by_key(const char *key) {
    for (size_t i = 0; i < HOUSE_RULE_COUNT; i++) {
        if (strcmp(HOUSE_RULES[i].key, key) == 0) {
            return &HOUSE_RULES[i];
        }
    }
    return NULL;
}

int house_get(const HouseRules *rules, const HouseRule *rule) {
    return ((const uint8_t *)rules)[rule->offset];
}

static const char *value_word(const HouseRule *rule, int value, char word[static HOUSE_WORD_SIZE]) {
    if (rule->values[0]) {
        return memcpy(word, rule->values[value], strlen(rule->values[value]) + 1);
    }
    char *end = word;
    if (value >= 10) {
        *end++ = (char)('0' + value / 10);
    }
    *end++ = (char)('0' + value % 10);
    *end = '\0';
    return word;
}

const char *house_word(const HouseRules *rules, const HouseRule *rule,
                       char word[static HOUSE_WORD_SIZE]) {
    return value_word(rule, house_get(rules, rule), word);
}

bool house_set(HouseRules *rules, const HouseRule *rule, const char *word) {
    bool is_number = !rule->values[0];
    for (int value = is_number; is_number ? value <= MAX_DAYS : rule->values[value] != NULL;
         value++) {
        char written[HOUSE_WORD_SIZE];
        if (strcmp(value_word(rule, value, written), word) == 0) {
            store(rules, rule, value);
            return true;
        }
    }
    return false;
}
