// The system's secure randomness, for live deals and tokens. Without it the program ends.
#pragma once

#include <stddef.h>
#include <stdint.h>

void entropy_fill(void *bytes, size_t size);

static inline uint64_t entropy_u64(void) {
    uint64_t bits;
    entropy_fill(&bits, sizeof bits);
    return bits;
}

// Exactly uniform in [0, bound). `bound` is at least 1.
static inline uint32_t entropy_below(uint32_t bound) {
    uint64_t bits;
    do {
        bits = entropy_u64();
    } while (bits < -(uint64_t)bound % bound);
    return (uint32_t)(bits % bound);
}
