#include "packing.h"

#include "base/memory.h"
#include "hearing/weights.h"

#include <math.h>
#include <stdlib.h>

static int by_value(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

static void add_number(Buffer *out, uint64_t number, int bytes) {
    for (int i = 0; i < bytes; i++) {
        buffer_add_char(out, (char)(number >> 8 * i));
    }
}

void weights_pack(Buffer *out, const Lessons *lessons, const WeightRow *rows) {
    uint64_t *entries = memory_new(MAX_WEIGHTS, sizeof(uint64_t)); // hash, answer, weight
    size_t count = 0;
    for (size_t row = 0; row < lessons->hash_count; row++) {
        for (Asked asked = 0; asked < ASK_COUNT; asked++) {
            float scaled = fmaxf(fminf(rows[row].of[asked] * WEIGHT_SCALE, INT8_MAX), INT8_MIN);
            uint8_t weight = (uint8_t)lroundf(scaled);
            if (weight && count < MAX_WEIGHTS) {
                uint64_t key = (uint64_t)lessons->hashes[row] << WEIGHT_ASKED_BITS | asked;
                entries[count++] = key << 8 | weight;
            }
        }
    }
    qsort(entries, count, sizeof *entries, by_value);
    for (size_t bucket = 0, offset = 0; bucket <= WEIGHT_BUCKETS; bucket++) {
        while (offset < count && entries[offset] >> 8 * WEIGHT_ENTRY_SIZE < bucket) {
            offset++;
        }
        add_number(out, offset, 2);
    }
    for (size_t i = 0; i < count; i++) {
        add_number(out, entries[i] >> 8, WEIGHT_ENTRY_SIZE - 1);
        add_number(out, entries[i], 1);
    }
    free(entries);
}
