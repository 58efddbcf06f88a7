// Sixteen deals, laid out to be played side by side.
#pragma once

#include "puzzles/credibility/deal.h"
#include "puzzles/credibility/lanes.h"

typedef struct {
    Lanes wolf[DEAL_WOLVES]; // seats, like the next three
    Lanes hunter;
    Lanes idiot;
    Lanes tamer;
    Lanes credibility[DEAL_SEATS];
} Batch;

// The deal must have passed deal_check_cards.
void batch_put(Batch *batch, int lane, const CardDeal *deal);
CardDeal batch_get(const Batch *batch, int lane);

// Every seating and every credibility is equally likely.
void batch_deal_at_random(Batch *batch, Rng *rng);
