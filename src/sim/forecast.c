#include "sim/forecast.h"

#include "base/memory.h"
#include "sim/playout.h"
#include "system/clock.h"
#include "system/workers.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    GAMES = 2000,
    FEWEST_GAMES = 100,
    PATIENCE_MS = 2000, // a big deck on a slow machine makes do with fewer games
    REMEMBERED = 1024,
    SEED = 1,
};

typedef struct {
    Setup setup;
    Forecast forecast;
} Answer;

struct Forecaster {
    Answer answers[REMEMBERED]; // a ring
    size_t answer_count;
    bool busy; // the thread exists, and owns the next two
    Playout *playout;
    Answer pending;
    pthread_t thread;
    atomic_bool finished;
    atomic_bool cancelled;
};

Forecaster *forecaster_new(void) {
    Forecaster *forecaster = memory_new(1, sizeof *forecaster);
    forecaster->playout = playout_new(&(Lineup){.village = BOT_USUAL, .wolves = BOT_USUAL});
    return forecaster;
}

void forecaster_free(Forecaster *forecaster) {
    if (forecaster->busy) {
        forecaster->cancelled = true;
        pthread_join(forecaster->thread, NULL);
    }
    playout_free(forecaster->playout);
    free(forecaster);
}

static void *play_pending(void *argument) {
    Forecaster *forecaster = argument;
    int64_t deadline = clock_now_ms() + PATIENCE_MS;
    for (uint64_t game = 0; game < GAMES && !forecaster->cancelled; game++) {
        if (game >= FEWEST_GAMES && clock_now_ms() > deadline) {
            break;
        }
        playout_play(forecaster->playout, &forecaster->pending.setup, SEED, game, NULL);
    }
    Totals totals = {0};
    playout_collect(forecaster->playout, &totals);
    forecaster->pending.forecast.games = totals.games;
    memcpy(forecaster->pending.forecast.wins, totals.wins, sizeof totals.wins);
    forecaster->finished = true;
    return NULL;
}

bool forecaster_ask(Forecaster *forecaster, const Setup *setup, Forecast *forecast) {
    if (forecaster->busy && forecaster->finished) {
        pthread_join(forecaster->thread, NULL);
        forecaster->answers[forecaster->answer_count++ % REMEMBERED] = forecaster->pending;
        forecaster->busy = false;
    }
    for (size_t i = 0; i < forecaster->answer_count && i < REMEMBERED; i++) {
        if (memcmp(&forecaster->answers[i].setup, setup, sizeof *setup) == 0) {
            *forecast = forecaster->answers[i].forecast;
            return true;
        }
    }
    if (!forecaster->busy) {
        forecaster->pending.setup = *setup;
        forecaster->finished = false;
        forecaster->busy = workers_start_thread(&forecaster->thread, play_pending, forecaster);
    }
    return false;
}

void forecast_describe(Buffer *out, Lang lang, const Forecast *forecast) {
    Rate village = rate_of(forecast->wins[RESULT_VILLAGE], forecast->games);
    Rate wolves = rate_of(forecast->wins[RESULT_WOLVES], forecast->games);
    Rate lovers = rate_of(forecast->wins[RESULT_LOVERS], forecast->games);
    catalog_format(out, lang, lovers.value > 0 ? "sim.forecast_with_lovers" : "sim.forecast",
                   ARGS(NUMBER_ARG("village", lround(100 * village.value)),
                        NUMBER_ARG("low", lround(100 * village.low)),
                        NUMBER_ARG("high", lround(100 * village.high)),
                        NUMBER_ARG("wolves", lround(100 * wolves.value)),
                        NUMBER_ARG("lovers", lround(100 * lovers.value)),
                        NUMBER_ARG("games", forecast->games)));
}
