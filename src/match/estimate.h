// How a deck fares among bots: a quick figure for club bots, and then a slower one for experts.
// Its games are the first of `gavel sim --seed 1`.
#pragma once

#include "rules/event.h"
#include "rules/setup.h"

typedef struct {
    uint64_t games;
    uint64_t wins[RESULT_COUNT];
} EstimateWins;

typedef struct {
    EstimateWins club;
    EstimateWins expert; // of no games until it follows the club's
} Estimate;

// It changes as each figure arrives.
static inline uint64_t estimate_games(const Estimate *estimate) {
    return estimate->club.games + estimate->expert.games;
}

// 0 if the village and the wolves win equally often, up to 1 if one of them never does.
double wins_tilt(const uint64_t wins[static RESULT_COUNT]);

// Whether each has 45% to 55% of their wins.
bool wins_are_even(const uint64_t wins[static RESULT_COUNT]);

// Plays for one figure a game at a time, so that its owner may stop or do other work between them.
typedef struct Sampler Sampler;

// For the first figure that `estimate` lacks. The setup is one that setup_check accepts.
Sampler *sampler_new(const Setup *setup, const Estimate *estimate);
void sampler_free(Sampler *sampler); // takes NULL

// False, playing nothing, once it has enough games for the time that they have taken.
bool sampler_play(Sampler *sampler, int64_t spent_ms);

// The estimate that it started from, with its own figure so far.
Estimate sampler_estimate(const Sampler *sampler);
