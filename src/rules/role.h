// The roles and what the rules may ask about them.
// Catalogue entries: role.KEY (its name), and its card, which narration/card.h tells.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    ROLE_NONE,
    ROLE_VILLAGER,
    ROLE_WEREWOLF,
    ROLE_SEER,
    ROLE_WITCH,
    ROLE_HUNTER,
    ROLE_GUARD,
    ROLE_IDIOT,
    ROLE_CUPID,
    ROLE_WHITE_WOLF_KING,
    ROLE_BEAR_TAMER,
    ROLE_WOLF_KING,
    ROLE_KNIGHT,
    ROLE_WOLF_BEAUTY,
    ROLE_HIDDEN_WOLF,
    ROLE_GRAVEKEEPER,
    ROLE_DREAMWEAVER,
    ROLE_MAGICIAN,
    ROLE_GARGOYLE,
    ROLE_WILD_CHILD,
    ROLE_ELDER,
    ROLE_SILENCER,
    ROLE_THIEF,
    ROLE_NIGHTMARE,
    ROLE_DEMON_HUNTER,
    ROLE_EVIL_KNIGHT,
    ROLE_COUNT,
} Role;

_Static_assert(ROLE_COUNT <= 32, "sets of roles are 32-bit masks");

typedef enum {
    CLASS_NONE, // cupid, and the thief until he takes a card
    CLASS_VILLAGER,
    CLASS_GOD,
    CLASS_WOLF,
    CLASS_COUNT,
} RoleClass;

// How a player reads to the seer, the bear and the gravekeeper.
typedef enum {
    SIDE_UNKNOWN,
    SIDE_GOOD,
    SIDE_WOLF,
} Side;

typedef enum {
    TRAIT_COMMON = 1 << 0,       // a deck may hold several
    TRAIT_PACK = 1 << 1,         // in the pack from the deal; other wolves join when it has died
    TRAIT_EXPLODES = 1 << 2,     // may self-destruct
    TRAIT_SHOOTS = 1 << 3,       // may shoot on dying
    TRAIT_UNKNIFABLE = 1 << 4,   // the pack cannot name it
    TRAIT_DISGUISED = 1 << 5,    // reads as a villager while outside the pack
    TRAIT_POISON_PROOF = 1 << 6, // survives poison, unless cursed
    TRAIT_NIGHT_PROOF = 1 << 7,  // only a lover's death can kill it at night
} Trait;

enum {
    TRAIT_COUNT = 8
};

typedef struct {
    const char *key;
    RoleClass role_class;
    unsigned traits;
} RoleInfo;

extern const RoleInfo ROLES[ROLE_COUNT];
extern const char *const CLASS_KEYS[CLASS_COUNT];

static inline bool role_has(Role role, Trait trait) {
    return (ROLES[role].traits & trait) != 0;
}

static inline bool role_is_wolf(Role role) {
    return ROLES[role].role_class == CLASS_WOLF;
}

// ROLE_NONE if no role has this key.
Role role_by_key(const char *key);

// "good" or "wolf".
const char *side_key(Side side);

enum {
    ROLE_KEY_SIZE = 32
};

// The catalogue key of the role's name, "role.seer". Returns `key`.
const char *role_name_key(Role role, char key[static ROLE_KEY_SIZE]);
