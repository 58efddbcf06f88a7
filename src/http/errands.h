// Slow work, kept off the event loop's thread. Call these from that thread.
#pragma once

#include <event2/event.h>

// The first member of whatever its functions need.
typedef struct Errand Errand;
struct Errand {
    void (*work)(Errand *errand);   // on another thread
    void (*finish)(Errand *errand); // on the loop's
    Errand *next;
};

// A queue with threads of its own, which start as they are needed.
typedef struct Errands Errands;

// NULL if the system has no socket to spare.
Errands *errands_new(struct event_base *base, int most_threads);

void errands_add(Errands *errands, Errand *errand);

// How many have yet to be finished.
int errands_count(const Errands *errands);

// Waits for them all, and finishes them. Takes NULL.
void errands_free(Errands *errands);
