#include "rules/refusal.h"

#define KEY(name, key) "refusal." key,

const char *refusal_key(Refusal refusal) {
    static const char *const KEYS[REFUSAL_COUNT] = {"refusal.accepted", REFUSALS(KEY)};
    return KEYS[refusal];
}
