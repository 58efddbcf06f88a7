// The slow work that is kept off the event loop's thread. Call these from that thread.
#pragma once

#include "room/services.h"

#include <pthread.h>
#include <stdatomic.h>

// The rooms' service. `forecaster` is sim/forecast.h's.
bool workers_estimate(void *forecaster, const Setup *setup, Estimate *estimate);

// The first member of whatever its functions need.
typedef struct Errand Errand;
struct Errand {
    void (*work)(Errand *errand);   // on another thread
    void (*finish)(Errand *errand); // on the loop's, even if the server closes before the work
    Errand *next;
};

// They are worked through in order, one at a time. Zeroed, there are none.
typedef struct {
    Errand *first;
    int count;
    bool working;
    atomic_bool done;
    pthread_t thread;
} Errands;

void errands_add(Errands *errands, Errand *errand);

// Finishes the first if its work is done, and starts the next. Call it often while there are any.
void errands_attend(Errands *errands);

void errands_close(Errands *errands);
