#include "rules/outcome.h"

#define KEY(name, key) key,

const char *const RESULT_KEYS[RESULT_COUNT] = {RESULTS(KEY)};
const char *const CAUSE_KEYS[CAUSE_COUNT] = {CAUSES(KEY)};
