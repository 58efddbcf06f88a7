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
    REMEMBERED = 1024,
    SEED = 1,
};

typedef enum {
    STAGE_CLUB,
    STAGE_EXPERT,
    STAGE_COUNT,
} ForecastStage;

// A big deck on a slow machine makes do with fewer games.
static const struct {
    const Lineup *lineup;
    uint64_t games;
    uint64_t fewest_games;
    int64_t patience_ms;
} STAGES[STAGE_COUNT] = {
    [STAGE_CLUB] = {&LINEUP_OF_USUAL_BOTS, .games = 2000, .fewest_games = 100, .patience_ms = 2000},
    [STAGE_EXPERT] = {&LINEUP_OF_EXPERTS, .games = 500, .fewest_games = 30, .patience_ms = 4000},
};

typedef struct {
    Setup setup;
    Forecast forecast;
} Answer;

struct Forecaster {
    Answer answers[REMEMBERED]; // a ring
    size_t answer_count;
    Setup next; // the deck for which the thread was cancelled
    bool busy;  // the thread exists, reads the next two and owns `wins`
    Setup setup;
    ForecastStage stage;
    ForecastWins wins;
    pthread_t thread;
    atomic_bool finished;
    atomic_bool cancelled;
};

Forecaster *forecaster_new(void) {
    return memory_new(1, sizeof(Forecaster));
}

void forecaster_free(Forecaster *forecaster) {
    if (forecaster->busy) {
        forecaster->cancelled = true;
        pthread_join(forecaster->thread, NULL);
    }
    free(forecaster);
}

static void *play_stage(void *argument) {
    Forecaster *forecaster = argument;
    ForecastStage stage = forecaster->stage;
    Playout *playout = playout_new(STAGES[stage].lineup);
    int64_t deadline = clock_now_ms() + STAGES[stage].patience_ms;
    for (uint64_t game = 0; game < STAGES[stage].games && !forecaster->cancelled; game++) {
        if (game >= STAGES[stage].fewest_games && clock_now_ms() > deadline) {
            break;
        }
        playout_play(playout, &forecaster->setup, SEED, game, NULL);
    }
    Totals totals = {0};
    playout_collect(playout, &totals);
    playout_free(playout);
    forecaster->wins.games = totals.games;
    memcpy(forecaster->wins.wins, totals.wins, sizeof totals.wins);
    forecaster->finished = true;
    return NULL;
}

static void start(Forecaster *forecaster, const Setup *setup, ForecastStage stage) {
    forecaster->setup = *setup;
    forecaster->stage = stage;
    forecaster->finished = false;
    forecaster->cancelled = false;
    forecaster->busy = workers_start_thread(&forecaster->thread, play_stage, forecaster);
}

static Forecast *recall(Forecaster *forecaster, const Setup *setup) {
    for (size_t i = 0; i < forecaster->answer_count && i < REMEMBERED; i++) {
        if (memcmp(&forecaster->answers[i].setup, setup, sizeof *setup) == 0) {
            return &forecaster->answers[i].forecast;
        }
    }
    return NULL;
}

static void collect(Forecaster *forecaster) {
    pthread_join(forecaster->thread, NULL);
    forecaster->busy = false;
    if (forecaster->cancelled) { // at once, or whoever asks first would start the experts again
        start(forecaster, &forecaster->next, STAGE_CLUB);
    } else if (forecaster->stage == STAGE_CLUB) {
        forecaster->answers[forecaster->answer_count++ % REMEMBERED] =
            (Answer){forecaster->setup, {.club = forecaster->wins}};
    } else {
        recall(forecaster, &forecaster->setup)->expert = forecaster->wins;
    }
}

bool forecaster_ask(Forecaster *forecaster, const Setup *setup, Forecast *forecast) {
    if (forecaster->busy && forecaster->finished) {
        collect(forecaster);
    }
    const Forecast *known = recall(forecaster, setup);
    if (known) {
        *forecast = *known;
    }
    if (!forecaster->busy && (!known || known->expert.games == 0)) {
        start(forecaster, setup, known ? STAGE_EXPERT : STAGE_CLUB);
    } else if (!known && forecaster->stage == STAGE_EXPERT) {
        forecaster->next = *setup;
        forecaster->cancelled = true;
    }
    return known != NULL;
}

static void describe_wins(Buffer *out, Lang lang, const char *key, const ForecastWins *figure) {
    Rate village = rate_of(figure->wins[RESULT_VILLAGE], figure->games);
    Rate wolves = rate_of(figure->wins[RESULT_WOLVES], figure->games);
    Rate lovers = rate_of(figure->wins[RESULT_LOVERS], figure->games);
    catalog_format(
        out, lang, key,
        ARGS(KEY_ARG("rates", lovers.value > 0 ? "sim.forecast.with_lovers" : "sim.forecast.rates"),
             NUMBER_ARG("village", lround(100 * village.value)),
             NUMBER_ARG("low", lround(100 * village.low)),
             NUMBER_ARG("high", lround(100 * village.high)),
             NUMBER_ARG("wolves", lround(100 * wolves.value)),
             NUMBER_ARG("lovers", lround(100 * lovers.value))));
}

void forecast_describe(Buffer *out, Lang lang, const Forecast *forecast) {
    describe_wins(out, lang, "sim.forecast.club", &forecast->club);
    if (forecast->expert.games > 0) {
        describe_wins(out, lang, "sim.forecast.expert", &forecast->expert);
    }
    buffer_add(out, catalog_text(lang, "sim.forecast.whose"));
}
