#include "rules/move.h"

const VerbInfo VERBS[VERB_COUNT] = {
#define VERB_SPELT(name, key, word, shape) {key, word, SHAPE_##shape},
#include "rules/roster.inc"
};
