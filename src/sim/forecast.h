// Estimates of decks for a caller that must never wait, such as a server's lobby.
// One background thread plays one deck at a time; recent answers are remembered.
#pragma once

#include "match/estimate.h"

// Use it from one thread.
typedef struct Forecaster Forecaster;

Forecaster *forecaster_new(void);
void forecaster_free(Forecaster *forecaster);

// Returns at once. False if the club's figure is not ready: ask again in a moment. It takes about a
// second. Asking on brings the slower experts' figure, which gives way to any other deck's first.
// The setup is one that setup_check accepts.
bool forecaster_ask(Forecaster *forecaster, const Setup *setup, Estimate *estimate);
