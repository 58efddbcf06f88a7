#include "http/workers.h"

#include "sim/forecast.h"

#include <stdio.h>
#include <string.h>

bool workers_estimate(void *forecaster, const Setup *setup, Estimate *estimate) {
    Forecast forecast;
    if (!forecaster_ask(forecaster, setup, &forecast)) {
        return false;
    }
    estimate->games = forecast.games;
    memcpy(estimate->wins, forecast.wins, sizeof estimate->wins);
    for (Lang lang = 0; lang < LANG_COUNT; lang++) {
        Buffer text = {0};
        forecast_describe(&text, lang, &forecast);
        snprintf(estimate->text[lang], sizeof estimate->text[lang], "%s", buffer_text(&text));
        buffer_free(&text);
    }
    return true;
}

void errands_add(Errands *errands, Errand *errand) {
    Errand **last = &errands->first;
    while (*last) {
        last = &(*last)->next;
    }
    *last = errand;
    errands->count++;
}

static void *work_on_first(void *argument) {
    Errands *errands = argument;
    errands->first->work(errands->first);
    errands->done = true;
    return NULL;
}

static void finish_first(Errands *errands) {
    if (errands->working) {
        pthread_join(errands->thread, NULL);
    }
    Errand *errand = errands->first;
    *errands = (Errands){.first = errand->next, .count = errands->count - 1};
    errand->finish(errand);
}

void errands_attend(Errands *errands) {
    if (errands->done) {
        finish_first(errands);
    }
    if (errands->first && !errands->working) {
        errands->working = pthread_create(&errands->thread, NULL, work_on_first, errands) == 0;
    }
}

void errands_close(Errands *errands) {
    while (errands->first) {
        finish_first(errands);
    }
}
