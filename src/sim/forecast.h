// Quick estimates of decks for a caller that must never wait, such as a server's lobby.
// One background thread plays expert bots on one deck at a time; recent answers are remembered.
#pragma once

#include "base/buffer.h"
#include "rules/event.h"
#include "rules/setup.h"
#include "text/catalog.h"

typedef struct {
    uint64_t games;
    uint64_t wins[RESULT_COUNT];
} Forecast;

// Use it from one thread.
typedef struct Forecaster Forecaster;

Forecaster *forecaster_new(void);
void forecaster_free(Forecaster *forecaster);

// Returns at once. False if the answer is not ready: ask again in a moment. An answer takes about
// a second, and nothing is queued, so a deck that nobody asks about any more costs no more.
// The setup is one that setup_check accepts.
bool forecaster_ask(Forecaster *forecaster, const Setup *setup, Forecast *forecast);

// Appends a sentence with the rates, which says that they are bots' rates.
void forecast_describe(Buffer *out, Lang lang, const Forecast *forecast);
