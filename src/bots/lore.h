// What players know about each role beyond the rules. A role with no row is played as a plain
// member of its class: a god keeps quiet until pressed, and wolves rate it like any other god.
#pragma once

#include "rules/setup.h"

// When the holder says what he is.
typedef enum {
    CANDOUR_PRESSED,   // when accused, contradicted or about to die
    CANDOUR_WITH_NEWS, // also once he has something to tell
    CANDOUR_AT_ONCE,   // and he runs for sheriff: the village follows him
    CANDOUR_NEVER,     // he passes for a villager
} Candour;

// What the holder's night choice is for.
typedef enum {
    AIM_NONE,
    AIM_PROTECT,
    AIM_FIND_WOLF,
    AIM_KILL_WOLF,
    AIM_HAMPER_WOLF,
    AIM_FIND_GOD,
    AIM_COUNT,
} NightAim;

typedef struct {
    NightAim aim;
    Candour candour;
    float menace;        // how much more than a plain god the wolves want him dead
    float cost;          // how much worse than for a plain god it is if the village kills him
    bool reads_graves;   // only the exiled, and from the second night
    bool reports;        // learns sides, and announces them
    bool sees_roles;     // and the cards behind them
    bool shields;        // can stop the knife, night after night
    bool good_cover;     // a cornered wolf may claim it, as it is not disproved at once
    bool kills_by_night; // with no potion
    bool takes_along;    // somebody may follow another into death because of him
    bool kills_by_day;   // at will, so that no shield or potion helps
    bool owns_up;        // he is no god, and yet says what he is when pressed
    float bluffs;       // how often he, who is no wolf, claims the leader's card and invents checks
    float hides_wolves; // the share of checks on a wolf that he makes read as good
    float frames_others; // and of checks on a good player that he makes read as wolf
} Lore;

extern const Lore LORE[ROLE_COUNT];

// The lore of a whole deck, worked out once a game.
typedef struct {
    int wolves;
    int gods;
    int villagers;
    RoleSet cards;   // that a player may come to hold
    Role leader;     // the role whose claim the village follows, or ROLE_NONE
    Role seer;       // the one whose holder checks somebody each night
    bool has_mirror; // a good player may believe that he holds it, and be told the opposite
    bool has_double; // he, or somebody else who is no wolf, may claim the leader's card
    bool has_loner;
    bool has_shield;
    bool kills_by_day;
    bool only_knife;  // nothing else kills on a night when the antidote is used
    bool only_poison; // nothing else makes a second death in one night
    bool wolves_grow; // there may come to be one more
    bool wolves_link; // only a wolf's death is ever followed by another
    float false_good; // the chance that a check on a wolf reads good
    float false_wolf; // the chance that a check on a good player reads wolf
} DeckLore;

DeckLore lore_of_deck(const Setup *setup);

// Whether the wolves win by killing either all the gods or all the villagers.
static inline bool lore_wins_by_side(const HouseRules *rules) {
    return rules->win_rule == WIN_SIDE || rules->win_rule == WIN_OUTNUMBER;
}

static inline bool lore_checks_nightly(Role role) {
    return LORE[role].aim == AIM_FIND_WOLF && LORE[role].candour == CANDOUR_AT_ONCE;
}

static inline bool role_is_god(Role role) {
    return ROLES[role].role_class == CLASS_GOD;
}

// Whether two players who claim the role contradict each other.
static inline bool role_is_contestable(Role role) {
    return role != ROLE_NONE && !role_is_wolf(role) && !role_has(role, TRAIT_COMMON);
}
