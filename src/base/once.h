// Runs a function the first time that any thread asks. WebAssembly has only the one.
#pragma once

#ifdef __wasi__
#include <stdbool.h>

typedef bool Once;
#define ONCE_INIT false

static inline void once_run(Once *done, void (*work)(void)) {
    if (!*done) {
        *done = true;
        work();
    }
}
#else
#include <pthread.h>

typedef pthread_once_t Once;
#define ONCE_INIT PTHREAD_ONCE_INIT

static inline void once_run(Once *done, void (*work)(void)) {
    pthread_once(done, work);
}
#endif
