#include "match/estimate.h"

#include "base/memory.h"
#include "match/dealer.h"
#include "match/match.h"

#include <math.h>
#include <stdlib.h>

enum {
    SEED = 1
};

static const double EVEN_TILT = 0.1;

// A big deck on a slow machine makes do with fewer games.
typedef struct {
    const char *bot;
    uint64_t games;
    uint64_t fewest_games;
    int64_t patience_ms;
} SampleSize;

static const SampleSize OF_CLUB = {BOT_USUAL, 2000, 100, 2000};
static const SampleSize OF_EXPERTS = {BOT_STRONGEST, 500, 30, 4000};

struct Sampler {
    Setup setup;
    Estimate estimate;
    const SampleSize *size;
    EstimateWins *figure;
    Bot *bots[SEAT_SLOTS];
    Match match;
};

double wins_tilt(const uint64_t wins[static RESULT_COUNT]) {
    double village = (double)wins[RESULT_VILLAGE];
    double wolves = (double)wins[RESULT_WOLVES];
    return village + wolves > 0 ? fabs(village - wolves) / (village + wolves) : 1;
}

bool wins_are_even(const uint64_t wins[static RESULT_COUNT]) {
    return wins_tilt(wins) <= EVEN_TILT;
}

Sampler *sampler_new(const Setup *setup, const Estimate *estimate) {
    Sampler *sampler = memory_new(1, sizeof *sampler);
    bool has_club = estimate->club.games > 0;
    sampler->setup = *setup;
    sampler->estimate = *estimate;
    sampler->size = has_club ? &OF_EXPERTS : &OF_CLUB;
    sampler->figure = has_club ? &sampler->estimate.expert : &sampler->estimate.club;
    FOR_EACH_SEAT (seat, seats_up_to(setup_seat_count(setup))) {
        sampler->bots[seat] = bot_new(sampler->size->bot);
    }
    return sampler;
}

void sampler_free(Sampler *sampler) {
    for (int seat = 1; sampler && seat <= setup_seat_count(&sampler->setup); seat++) {
        bot_free(sampler->bots[seat]);
    }
    free(sampler);
}

bool sampler_play(Sampler *sampler, int64_t spent_ms) {
    const SampleSize *size = sampler->size;
    uint64_t number = sampler->figure->games;
    if (number >= (spent_ms > size->patience_ms ? size->fewest_games : size->games)) {
        return false;
    }
    Deal deal;
    Rng shuffle = rng_stream(SEED, number, STREAM_DEAL);
    dealer_deal_seeded(&deal, &sampler->setup, &shuffle);
    match_start(&sampler->match, &deal, sampler->bots, rng_stream(SEED, number, STREAM_PLAY), NULL);
    match_run(&sampler->match);
    sampler->figure->games++;
    sampler->figure->wins[sampler->match.game.result]++;
    return true;
}

Estimate sampler_estimate(const Sampler *sampler) {
    return sampler->estimate;
}
