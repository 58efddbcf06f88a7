// A player who tries one cheap trick on the bots, and otherwise plays as the strongest of them
// does.
#pragma once

#include "bots/bot.h"

#define TRICKS(X)                                                          \
    X(NONE, "none")                                                        \
    X(FIVE_CHECKS, "five_checks") /* as the seer, on the first day */      \
    X(CLAIMS_SEER, "claims_seer") /* runs, and claims at his first word */ \
    X(CLAIMS_WITCH, "claims_witch")                                        \
    X(SILENT, "silent")                                                    \
    X(ACCUSES_ALL, "accuses_all")

typedef enum {
#define ENUMERATOR(name, key) TRICK_##name,
    TRICKS(ENUMERATOR)
#undef ENUMERATOR
    TRICK_COUNT
} Trick;

Bot *trickster_new(Trick trick);
