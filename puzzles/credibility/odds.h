// How often the village wins the credibility game, by playing uniformly random deals.
#pragma once

#include "system/progress.h"

typedef struct {
    uint64_t games; // fewer than were asked for only after Ctrl-C
    uint64_t village_wins;
} CredibilityOdds;

// The totals depend on the seed alone, never on the number of threads.
CredibilityOdds credibility_odds(uint64_t games, uint64_t seed, int threads,
                                 const Progress *progress);
