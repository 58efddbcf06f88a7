#include "sim/forecast.h"

#include "base/memory.h"
#include "system/clock.h"
#include "system/workers.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    REMEMBERED = 1024
};

typedef struct {
    Setup setup;
    Estimate estimate;
} Answer;

struct Forecaster {
    Answer answers[REMEMBERED]; // a ring
    size_t answer_count;
    Setup next;   // the deck for which the thread was cancelled
    bool busy;    // the thread exists, and owns `work`
    bool may_cut; // it is on the experts' figure
    Answer work;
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

static void *play_figure(void *argument) {
    Forecaster *forecaster = argument;
    Sampler *sampler = sampler_new(&forecaster->work.setup, &forecaster->work.estimate);
    int64_t start = clock_now_ms();
    while (!forecaster->cancelled && sampler_play(sampler, clock_now_ms() - start)) {
    }
    forecaster->work.estimate = sampler_estimate(sampler);
    sampler_free(sampler);
    forecaster->finished = true;
    return NULL;
}

static void start(Forecaster *forecaster, const Setup *setup, const Estimate *known) {
    forecaster->work = (Answer){.setup = *setup};
    if (known) {
        forecaster->work.estimate = *known;
    }
    forecaster->may_cut = known != NULL;
    forecaster->finished = false;
    forecaster->cancelled = false;
    forecaster->busy = workers_start_thread(&forecaster->thread, play_figure, forecaster);
}

static Estimate *recall(Forecaster *forecaster, const Setup *setup) {
    for (size_t i = 0; i < forecaster->answer_count && i < REMEMBERED; i++) {
        if (memcmp(&forecaster->answers[i].setup, setup, sizeof *setup) == 0) {
            return &forecaster->answers[i].estimate;
        }
    }
    return NULL;
}

static void collect(Forecaster *forecaster) {
    pthread_join(forecaster->thread, NULL);
    forecaster->busy = false;
    if (forecaster->cancelled) { // at once, or whoever asks first would start the experts again
        start(forecaster, &forecaster->next, NULL);
    } else if (forecaster->may_cut) {
        *recall(forecaster, &forecaster->work.setup) = forecaster->work.estimate;
    } else {
        forecaster->answers[forecaster->answer_count++ % REMEMBERED] = forecaster->work;
    }
}

bool forecaster_ask(Forecaster *forecaster, const Setup *setup, Estimate *estimate) {
    if (forecaster->busy && forecaster->finished) {
        collect(forecaster);
    }
    const Estimate *known = recall(forecaster, setup);
    if (known) {
        *estimate = *known;
    }
    if (!forecaster->busy && (!known || known->expert.games == 0)) {
        start(forecaster, setup, known);
    } else if (!known && forecaster->may_cut) {
        forecaster->next = *setup;
        forecaster->cancelled = true;
    }
    return known != NULL;
}
