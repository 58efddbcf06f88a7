// Estimates the lobby's deck a few games at a time, since a page's engine has only the one thread.
#pragma once

#include "match/estimate.h"

// Zeroed, it is idle.
typedef struct {
    Setup setup;
    Estimate estimate;
    Sampler *sampler; // NULL while there is nothing to do
    double spent_ms;
} SlowEstimator;

// A room's `estimate` service.
void slow_estimator_ask(void *estimator, const Setup *setup, Estimate *estimate);

// Plays for a moment. False if there is nothing more to do.
bool slow_estimator_work(SlowEstimator *estimator);

void slow_estimator_stop(SlowEstimator *estimator);
