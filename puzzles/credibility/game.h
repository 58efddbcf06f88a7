// The rules of the credibility game. Nobody chooses anything: the deal decides it.
#pragma once

#include "puzzles/credibility/batch.h"

// Whether the village wins. Adds the problem's step log to `trace` unless that is NULL.
bool credibility_play(const CardDeal *deal, Buffer *trace);

// Plays the first `count` deals in the time of one. Bit i is set if the village wins deal i.
uint32_t credibility_play_batch(const Batch *batch, int count);
