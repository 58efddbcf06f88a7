#include "rules/role.h"

#include <string.h>

#define HAS(trait) ((TraitSet)1 << TRAIT_##trait)
#define PACK_WOLF (HAS(PACK) | HAS(EXPLODES))
#define QUIET_WOLF (HAS(PACK) | HAS(UNKNIFABLE)) // he can die neither by the knife nor by exploding

const RoleInfo ROLES[ROLE_COUNT] = {
    {.key = "none"},
#define ROLE(name, role_key, result, counts_as, side, ...) \
    {.key = (role_key),                                    \
     .wins_with = RESULT_##result,                         \
     .role_class = CLASS_##counts_as,                      \
     .reads_as = SIDE_##side,                              \
     .traits = __VA_ARGS__},
#include "rules/roster.inc"
};

const char *const CLASS_KEYS[CLASS_COUNT] = {
    [CLASS_NONE] = "none",
    [CLASS_VILLAGER] = "villager",
    [CLASS_GOD] = "god",
    [CLASS_WOLF] = "wolf",
};

Role role_by_key(const char *key) {
    FOR_EACH_ROLE (role) {
        if (strcmp(ROLES[role].key, key) == 0) {
            return role;
        }
    }
    return ROLE_NONE;
}

const char *side_key(Side side) {
    return side == SIDE_WOLF ? "wolf" : "good";
}

const char *role_name_key(Role role, char key[static ROLE_KEY_SIZE]) {
    static const char PREFIX[] = "role.";
    memcpy(key, PREFIX, sizeof PREFIX);
    return strncat(key, ROLES[role].key, ROLE_KEY_SIZE - sizeof PREFIX);
}
