// Fitted weights in the form that hearing/weights.h reads.
#pragma once

#include "training.h"

enum {
    MAX_WEIGHTS = UINT16_MAX // what the offsets can count
};

void weights_pack(Buffer *out, const Lessons *lessons, const WeightRow *rows);
