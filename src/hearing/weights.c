#include "hearing/weights.h"

#include "base/embedded.h"

static const uint32_t TAG_MASK = ((1U << WEIGHT_TAG_BITS) - 1) << WEIGHT_ASKED_BITS;

const uint8_t *weights_built_in(void) {
    return (const uint8_t *)embedded_find("src/hearing/data/weights.bin")->data;
}

static const uint8_t *bucket_start(const uint8_t *weights, size_t bucket) {
    const uint8_t *index = weights + 2 * bucket;
    size_t offset = (uint16_t)(index[0] | index[1] << 8);
    return weights + WEIGHT_INDEX_SIZE + offset * WEIGHT_ENTRY_SIZE;
}

void weights_score(const uint8_t *weights, const Features *features,
                   float scores[static ASK_COUNT]) {
    int sums[1 << WEIGHT_ASKED_BITS] = {0};
    for (int i = 0; i < features->count; i++) {
        size_t bucket = features->at[i] >> WEIGHT_TAG_BITS;
        uint32_t tag = features->at[i] << WEIGHT_ASKED_BITS & TAG_MASK;
        const uint8_t *end = bucket_start(weights, bucket + 1);
        for (const uint8_t *entry = bucket_start(weights, bucket); entry < end;
             entry += WEIGHT_ENTRY_SIZE) {
            uint32_t word = entry[0] | (uint32_t)entry[1] << 8 | (uint32_t)entry[2] << 16 |
                            (uint32_t)entry[3] << 24;
            if ((word & TAG_MASK) == tag) {
                sums[word % (1U << WEIGHT_ASKED_BITS)] += (int8_t)entry[3];
            }
        }
    }
    for (int asked = 0; asked < ASK_COUNT; asked++) {
        scores[asked] = (float)sums[asked] / WEIGHT_SCALE;
    }
}
