#include "http/errands.h"

#include "base/memory.h"
#include "system/workers.h"

#include <stdlib.h>

typedef struct {
    Errand *first;
    Errand *last;
} ErrandList;

struct Errands {
    int count;
    int thread_count;
    int most_threads;
    pthread_t threads[WORKERS_MAX];
    evutil_socket_t bell[2]; // a thread writes to the second, to wake the loop
    struct event *rung;

    pthread_mutex_t lock; // for the rest
    pthread_cond_t has_waiting;
    pthread_cond_t has_done;
    ErrandList waiting;
    ErrandList done;
    bool closes;
};

static void append(ErrandList *list, Errand *errand) {
    errand->next = NULL;
    *(list->first ? &list->last->next : &list->first) = errand;
    list->last = errand;
}

// The lock is held before and after.
static void work_on_first(Errands *errands) {
    Errand *errand = errands->waiting.first;
    errands->waiting.first = errand->next;
    pthread_mutex_unlock(&errands->lock);
    errand->work(errand);
    pthread_mutex_lock(&errands->lock);
    if (!errands->done.first) {
        send(errands->bell[1], "", 1, 0);
        pthread_cond_signal(&errands->has_done);
    }
    append(&errands->done, errand);
}

static void *work_until_closed(void *argument) {
    Errands *errands = argument;
    pthread_mutex_lock(&errands->lock);
    while (!errands->closes) {
        if (errands->waiting.first) {
            work_on_first(errands);
        } else {
            pthread_cond_wait(&errands->has_waiting, &errands->lock);
        }
    }
    pthread_mutex_unlock(&errands->lock);
    return NULL;
}

static void finish_done(Errands *errands, bool waits) {
    pthread_mutex_lock(&errands->lock);
    while (waits && !errands->done.first) {
        pthread_cond_wait(&errands->has_done, &errands->lock);
    }
    Errand *errand = errands->done.first;
    errands->done.first = NULL;
    pthread_mutex_unlock(&errands->lock);
    while (errand) {
        Errand *next = errand->next;
        errands->count--;
        errand->finish(errand);
        errand = next;
    }
}

static void on_bell(evutil_socket_t bell, short what, void *context) {
    (void)what;
    char rings[16];
    recv(bell, rings, sizeof rings, 0);
    finish_done(context, false);
}

Errands *errands_new(struct event_base *base, int most_threads) {
    Errands *errands = memory_new(1, sizeof *errands);
    if (evutil_socketpair(AF_UNIX, SOCK_STREAM, 0, errands->bell) != 0) {
        free(errands);
        return NULL;
    }
    evutil_make_socket_closeonexec(errands->bell[0]);
    evutil_make_socket_closeonexec(errands->bell[1]);
    errands->most_threads = most_threads;
    errands->rung = event_new(base, errands->bell[0], EV_READ | EV_PERSIST, on_bell, errands);
    event_add(errands->rung, NULL);
    pthread_mutex_init(&errands->lock, NULL);
    pthread_cond_init(&errands->has_waiting, NULL);
    pthread_cond_init(&errands->has_done, NULL);
    return errands;
}

void errands_add(Errands *errands, Errand *errand) {
    int *threads = &errands->thread_count;
    if (++errands->count > *threads && *threads < errands->most_threads) {
        *threads += workers_start_thread(&errands->threads[*threads], work_until_closed, errands);
    }
    pthread_mutex_lock(&errands->lock);
    append(&errands->waiting, errand);
    if (*threads == 0) { // the system has none to give
        work_on_first(errands);
    }
    pthread_mutex_unlock(&errands->lock);
    pthread_cond_signal(&errands->has_waiting);
}

int errands_count(const Errands *errands) {
    return errands->count;
}

void errands_free(Errands *errands) {
    if (!errands) {
        return;
    }
    while (errands->count > 0) {
        finish_done(errands, true);
    }
    pthread_mutex_lock(&errands->lock);
    errands->closes = true;
    pthread_cond_broadcast(&errands->has_waiting);
    pthread_mutex_unlock(&errands->lock);
    for (int i = 0; i < errands->thread_count; i++) {
        pthread_join(errands->threads[i], NULL);
    }
    pthread_cond_destroy(&errands->has_done);
    pthread_cond_destroy(&errands->has_waiting);
    pthread_mutex_destroy(&errands->lock);
    event_free(errands->rung);
    evutil_closesocket(errands->bell[0]);
    evutil_closesocket(errands->bell[1]);
    free(errands);
}
