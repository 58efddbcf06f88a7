// The roles and what the rules may ask about them. Their rows are in roster.inc.
// Catalogue entries: role.KEY (its name), and its card, which narration/card.h tells.
#pragma once

#include "base/bits.h"
#include "rules/outcome.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    ROLE_NONE,
#define ROLE(name, ...) ROLE_##name,
#include "rules/roster.inc"
    ROLE_COUNT,
} Role;

// NOLINTNEXTLINE(bugprone-macro-parentheses): `role` is a name being declared
#define FOR_EACH_ROLE(role) for (Role role = ROLE_NONE + 1; role < ROLE_COUNT; role++)

// A struct, so that no helper for seats will take it.
typedef struct {
    uint64_t bits;
} RoleSet;

_Static_assert(ROLE_COUNT <= 64, "a RoleSet has a bit for each role");

static inline bool roles_has(RoleSet roles, Role role) {
    return (roles.bits >> role) & 1U;
}

static inline void roles_add(RoleSet *roles, Role role) {
    roles->bits |= (uint64_t)1 << role;
}

// The lowest member above `role`, or ROLE_NONE. From ROLE_NONE it gives the first.
static inline Role roles_next(RoleSet roles, Role role) {
    return (Role)bits_above(roles.bits, (int)role);
}

// NOLINTBEGIN(bugprone-macro-parentheses): `role` is a name being declared
#define FOR_EACH_ROLE_IN(role, roles) \
    for (Role role = roles_next(roles, ROLE_NONE); role; role = roles_next(roles, role))
// NOLINTEND(bugprone-macro-parentheses)

// How the goals count a player.
typedef enum {
    CLASS_NONE,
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
    TRAIT_COMMON,       // a deck may hold several
    TRAIT_PACK,         // in the pack from the deal; other wolves join when it has died
    TRAIT_EXPLODES,     // may self-destruct
    TRAIT_SHOOTS,       // may shoot on dying
    TRAIT_FLIPS,        // survives his exile, unless cursed
    TRAIT_UNKNIFABLE,   // the pack cannot name it
    TRAIT_POISON_PROOF, // survives poison, unless cursed
    TRAIT_KNIFE_PROOF,  // knives fail on it
    TRAIT_NIGHT_PROOF,  // only a lover's death can kill it at night
    TRAIT_REDIRECTS,    // an answer may describe another seat than the one named
    TRAIT_TURNS_WOLF,   // may become a wolf after the first night
    TRAIT_LEARNS,       // may come to show another role, and to share its step
    TRAIT_COUNT,
} Trait;

typedef uint32_t TraitSet;

_Static_assert(TRAIT_COUNT <= 32, "a TraitSet has a bit for each trait");

// Where a human judge would tap a shoulder, a table with closed eyes needs one of these.
typedef enum {
    EXTRA_CALL_NONE,
    EXTRA_CALL_FOR_NEWS, // its holder may have news that he needs before a later night's first step
    EXTRA_CALL_ROUND,    // its step that asks nothing wakes others, who cannot know that
} ExtraCall;

typedef struct {
    const char *key;
    Result wins_with;
    RoleClass role_class;
    Side reads_as; // outside the pack; all of its members read as wolves
    TraitSet traits;
    Role passes_for; // the role that its card shows and whose steps wake it, if not its own
    ExtraCall extra_call;
} RoleInfo;

extern const RoleInfo ROLES[ROLE_COUNT];
extern const char *const CLASS_KEYS[CLASS_COUNT];

static inline bool role_has(Role role, Trait trait) {
    return (ROLES[role].traits >> trait) & 1U;
}

static inline bool role_is_wolf(Role role) {
    return ROLES[role].role_class == CLASS_WOLF;
}

// The side of its class, which a reading may belie.
static inline Side role_side(Role role) {
    return role_is_wolf(role) ? SIDE_WOLF : SIDE_GOOD;
}

// Whether a first game can hold it. Those come first in the roster.
static inline bool role_is_basic(Role role) {
    return role <= ROLE_IDIOT;
}

// Whether it plays for a result of its own, with nobody's help.
static inline bool role_is_loner(Role role) {
    return result_is_loners(ROLES[role].wins_with);
}

// What its holder is told that he is.
static inline Role role_card(Role role) {
    return ROLES[role].passes_for ? ROLES[role].passes_for : role;
}

// The card with no ability, which fills the rest of a side's seats.
static inline Role role_plain(Side side) {
    return side == SIDE_WOLF ? ROLE_WEREWOLF : ROLE_VILLAGER;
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
