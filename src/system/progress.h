// How long work tells whoever started it how far it has come.
#pragma once

#include <stdint.h>

typedef struct {
    void (*report)(void *context, uint64_t done, uint64_t total);
    void *context;
} Progress;

// Takes NULL, for work that nobody watches. Call it from one thread at a time.
static inline void progress_report(const Progress *progress, uint64_t done, uint64_t total) {
    if (progress && progress->report) {
        progress->report(progress->context, done, total);
    }
}
