#include "system/workers.h"

#include "system/interrupt.h"

#include <stdatomic.h>

enum {
    STACK_SIZE = 8 << 20, // macOS would give a thread only 512 kB
};

typedef struct {
    const Workload *workload;
    _Atomic uint64_t *next;
    int index;
    pthread_t thread;
} Worker;

static void *work_until_done(void *argument) {
    const Worker *worker = argument;
    const Workload *load = worker->workload;
    uint64_t batch = load->batch > 0 ? load->batch : 1;
    for (uint64_t first;
         !interrupt_requested() && (first = atomic_fetch_add(worker->next, batch)) < load->total;) {
        uint64_t count = load->total - first < batch ? load->total - first : batch;
        load->work(load->context, worker->index, first, count);
        if (worker->index == 0) {
            progress_report(load->progress, first + count, load->total);
        }
    }
    return NULL;
}

bool workers_start_thread(pthread_t *thread, void *(*run)(void *argument), void *argument) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    bool started = pthread_create(thread, &attributes, run, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

uint64_t workers_run(const Workload *workload) {
    _Atomic uint64_t next = 0;
    Worker workers[WORKERS_MAX] = {{.workload = workload, .next = &next}};
    int started = 1;
    for (; started < workload->threads && started < WORKERS_MAX; started++) {
        Worker *worker = &workers[started];
        *worker = (Worker){.workload = workload, .next = &next, .index = started};
        if (!workers_start_thread(&worker->thread, work_until_done, worker)) {
            break; // fewer threads do the same work
        }
    }
    work_until_done(&workers[0]);
    for (int i = 1; i < started; i++) {
        pthread_join(workers[i].thread, NULL);
    }
    return next < workload->total ? next : workload->total;
}
