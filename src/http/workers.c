#include "http/workers.h"

#include "base/memory.h"
#include "sim/forecast.h"
#include "system/workers.h"

#include <stdlib.h>

enum {
    MOST_AGENTS_AT_ONCE = 64 // each has a thread that only waits for its pipe
};

typedef struct {
    Errand errand;
    Hall *hall;
    Thinker *thinker;
} Thought;

static void estimate_deck(void *forecaster, const Setup *setup, Estimate *estimate) {
    forecaster_ask(forecaster, setup, estimate);
}

static void think(Errand *errand) {
    thinker_work(((Thought *)errand)->thinker);
}

static void hand_back(Errand *errand) {
    Thought *thought = (Thought *)errand;
    hall_take_answer(thought->hall, thought->thinker);
    free(thought);
}

static void send_away(void *context, Thinker *thinker) {
    const Workers *workers = context;
    Thought *thought = memory_new(1, sizeof *thought);
    *thought = (Thought){{think, hand_back, NULL}, workers->hall, thinker};
    errands_add(thinker_is_slow(thinker) ? workers->agents : workers->bots, &thought->errand);
}

bool workers_open(Workers *workers, Hall *hall, struct event_base *base) {
    int spare_cores = workers_core_count() - 1;
    *workers = (Workers){.hall = hall,
                         .bots = errands_new(base, spare_cores > 1 ? spare_cores : 1),
                         .agents = errands_new(base, MOST_AGENTS_AT_ONCE),
                         .standings = errands_new(base, 1),
                         .reviews = errands_new(base, 1)};
    hall->services.table.send_away = send_away;
    hall->services.table.workers = workers;
    hall->services.estimate = estimate_deck;
    hall->services.estimator = forecaster_new();
    return workers->bots && workers->agents && workers->standings && workers->reviews;
}

void workers_close(Workers *workers) {
    errands_free(workers->standings);
    errands_free(workers->reviews);
    recent_free(&workers->analyses);
    errands_free(workers->bots);
    errands_free(workers->agents);
    forecaster_free(workers->hall->services.estimator);
}
