#include "puzzles/credibility/odds.h"

#include "puzzles/credibility/game.h"
#include "system/workers.h"

#include <stdatomic.h>

enum {
    GAMES_AT_A_TIME = 4096 * LANE_COUNT,
};

typedef struct {
    uint64_t seed;
    atomic_ullong village_wins;
} OddsTally;

static void play_games(void *context, int worker, uint64_t first, uint64_t count) {
    (void)worker;
    OddsTally *tally = context;
    Rng rng = rng_stream(tally->seed, first, 0);
    uint64_t wins = 0;
    for (uint64_t played = 0; played < count; played += LANE_COUNT) {
        Batch batch;
        batch_deal_at_random(&batch, &rng);
        int lanes = count - played < LANE_COUNT ? (int)(count - played) : LANE_COUNT;
        wins += seats_count(credibility_play_batch(&batch, lanes));
    }
    tally->village_wins += wins;
}

CredibilityOdds credibility_odds(uint64_t games, uint64_t seed, int threads,
                                 const Progress *progress) {
    OddsTally tally = {.seed = seed};
    uint64_t played = workers_run(&(Workload){.total = games,
                                              .batch = GAMES_AT_A_TIME,
                                              .threads = threads,
                                              .work = play_games,
                                              .context = &tally,
                                              .progress = progress});
    return (CredibilityOdds){played, tally.village_wins};
}
