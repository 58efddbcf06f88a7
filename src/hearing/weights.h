// The fitted weights, as they lie in data/weights.bin. All numbers are little-endian.
//
// First come WEIGHT_BUCKETS + 1 offsets of two bytes: the entries of a feature whose top bits are
// N lie from offset N to offset N + 1. An entry is three bytes, of the feature's other 18 bits
// above 6 for an Asked, and then the weight as a signed byte.
#pragma once

#include "hearing/features.h"

enum {
    WEIGHT_TAG_BITS = 18,
    WEIGHT_ASKED_BITS = 6,
    WEIGHT_BUCKETS = 1 << (32 - WEIGHT_TAG_BITS),
    WEIGHT_INDEX_SIZE = 2 * (WEIGHT_BUCKETS + 1),
    WEIGHT_ENTRY_SIZE = 4,
    WEIGHT_SCALE = 40, // a weight of 1
};

// The ones compiled in.
const uint8_t *weights_built_in(void);

// The log odds of each answer.
void weights_score(const uint8_t *weights, const Features *features,
                   float scores[static ASK_COUNT]);
