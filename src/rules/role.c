#include "rules/role.h"

#include <string.h>

enum {
    PACK_WOLF = TRAIT_PACK | TRAIT_EXPLODES
};

const RoleInfo ROLES[ROLE_COUNT] = {
    [ROLE_NONE] = {"none", CLASS_NONE, 0},
    [ROLE_VILLAGER] = {"villager", CLASS_VILLAGER, TRAIT_COMMON},
    [ROLE_WEREWOLF] = {"werewolf", CLASS_WOLF, PACK_WOLF | TRAIT_COMMON},
    [ROLE_SEER] = {"seer", CLASS_GOD, 0},
    [ROLE_WITCH] = {"witch", CLASS_GOD, 0},
    [ROLE_HUNTER] = {"hunter", CLASS_GOD, TRAIT_SHOOTS},
    [ROLE_GUARD] = {"guard", CLASS_GOD, 0},
    [ROLE_IDIOT] = {"idiot", CLASS_GOD, 0},
    [ROLE_CUPID] = {"cupid", CLASS_NONE, 0},
    [ROLE_WHITE_WOLF_KING] = {"white_wolf_king", CLASS_WOLF, PACK_WOLF},
    [ROLE_BEAR_TAMER] = {"bear_tamer", CLASS_GOD, 0},
    [ROLE_WOLF_KING] = {"wolf_king", CLASS_WOLF, PACK_WOLF | TRAIT_SHOOTS},
    [ROLE_KNIGHT] = {"knight", CLASS_GOD, 0},
    [ROLE_WOLF_BEAUTY] = {"wolf_beauty", CLASS_WOLF, TRAIT_PACK | TRAIT_UNKNIFABLE},
    [ROLE_HIDDEN_WOLF] = {"hidden_wolf", CLASS_WOLF, TRAIT_DISGUISED},
    [ROLE_GRAVEKEEPER] = {"gravekeeper", CLASS_GOD, 0},
    [ROLE_DREAMWEAVER] = {"dreamweaver", CLASS_GOD, 0},
    [ROLE_MAGICIAN] = {"magician", CLASS_GOD, 0},
    [ROLE_GARGOYLE] = {"gargoyle", CLASS_WOLF, 0},
    [ROLE_WILD_CHILD] = {"wild_child", CLASS_VILLAGER, 0},
    [ROLE_ELDER] = {"elder", CLASS_GOD, 0},
    [ROLE_SILENCER] = {"silencer", CLASS_GOD, 0},
    [ROLE_THIEF] = {"thief", CLASS_NONE, 0},
    [ROLE_NIGHTMARE] = {"nightmare", CLASS_WOLF, PACK_WOLF},
    [ROLE_DEMON_HUNTER] = {"demon_hunter", CLASS_GOD, TRAIT_POISON_PROOF},
    [ROLE_EVIL_KNIGHT] = {"evil_knight", CLASS_WOLF,
                          TRAIT_PACK | TRAIT_UNKNIFABLE | TRAIT_NIGHT_PROOF},
};

const char *const CLASS_KEYS[CLASS_COUNT] = {
    [CLASS_NONE] = "none",
    [CLASS_VILLAGER] = "villager",
    [CLASS_GOD] = "god",
    [CLASS_WOLF] = "wolf",
};

Role role_by_key(const char *key) {
    for (Role role = ROLE_VILLAGER; role < ROLE_COUNT; role++) {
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
