// Shuffles a deck into a deal.
#pragma once

#include "base/rng.h"
#include "rules/setup.h"

// Of a seed's numbered game: see rng_stream.
enum {
    STREAM_DEAL,
    STREAM_PLAY,
};

// Gives a uniform number below `bound`.
typedef uint32_t (*DrawBelow)(void *source, uint32_t bound);

// Every playable deal of a setup that setup_check accepts is equally likely.
void dealer_deal(Deal *deal, const Setup *setup, DrawBelow draw, void *source);
void dealer_deal_seeded(Deal *deal, const Setup *setup, Rng *rng);
