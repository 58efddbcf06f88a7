// Sharing numbered pieces of work among threads. For anything else, pthreads work everywhere.
#pragma once

#include "system/progress.h"

#include <pthread.h>
#include <stdbool.h>

enum {
    WORKERS_MAX = 256,
};

typedef struct {
    uint64_t total; // the items are 0 to total - 1
    uint64_t batch; // how many a worker takes at a time; a few milliseconds' worth is right
    int threads;    // 1 to WORKERS_MAX
    // Does `count` items from `first`. `worker` is below `threads`; worker 0 is the caller's
    // thread.
    void (*work)(void *context, int worker, uint64_t first, uint64_t count);
    void *context;
    const Progress *progress; // may be NULL; called on the caller's thread
} Workload;

// A thread with as large a stack as the main one. False if the system refuses.
bool workers_start_thread(pthread_t *thread, void *(*run)(void *argument), void *argument);

// The cores that this process may use, from 1 to WORKERS_MAX.
int workers_core_count(void);

// Returns N once items 0 to N - 1 are done. N is `total` unless Ctrl-C came (see interrupt.h).
uint64_t workers_run(const Workload *workload);
