#include "browser/estimator.h"

#include "browser/page.h"

#include <string.h>

enum {
    MOMENT_MS = 15
};

void slow_estimator_stop(SlowEstimator *estimator) {
    sampler_free(estimator->sampler);
    estimator->sampler = NULL;
    estimator->spent_ms = 0;
}

void slow_estimator_ask(void *estimator, const Setup *setup, Estimate *estimate) {
    SlowEstimator *slow = estimator;
    if (memcmp(&slow->setup, setup, sizeof *setup) != 0) {
        slow_estimator_stop(slow);
        *slow = (SlowEstimator){.setup = *setup};
    }
    if (!slow->sampler && slow->estimate.expert.games == 0) {
        slow->sampler = sampler_new(setup, &slow->estimate);
    }
    *estimate = slow->estimate;
}

bool slow_estimator_work(SlowEstimator *estimator) {
    double start = page_now();
    double spent = 0;
    while (estimator->sampler && spent < MOMENT_MS) {
        if (!sampler_play(estimator->sampler, (int64_t)(estimator->spent_ms + spent))) {
            estimator->estimate = sampler_estimate(estimator->sampler);
            slow_estimator_stop(estimator);
            return false;
        }
        spent = page_now() - start;
    }
    estimator->spent_ms += spent;
    return estimator->sampler != NULL;
}
