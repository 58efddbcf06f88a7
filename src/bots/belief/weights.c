#include "bots/belief/cues.h"

const float CUE_WEIGHTS[CUE_COUNT] = {0};
