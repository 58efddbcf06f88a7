// Why a request is refused: a kind for programs, and a sentence for people.
#pragma once

#include "base/error.h"

#include <stddef.h>

typedef enum {
    FAULT_BAD_REQUEST,
    FAULT_BAD_TOKEN,
    FAULT_FORBIDDEN,
    FAULT_NOT_FOUND,
    FAULT_STALE,
    FAULT_REFUSED,
    FAULT_TOO_FAST,
    FAULT_FULL,
    FAULT_NOT_SAVED,
    FAULT_KIND_COUNT,
} FaultKind;

typedef struct {
    FaultKind kind;
    Error error;
    int retry_ms; // for FAULT_TOO_FAST
} Fault;

// These return false, for `return fault_set(...)`.

static inline bool fault_set(Fault *fault, FaultKind kind, const char *key, const Arg *args) {
    fault->kind = kind;
    error_set(&fault->error, 0, key, args);
    return false;
}

// For when another layer has just filled `fault->error`.
static inline bool fault_is(Fault *fault, FaultKind kind) {
    fault->kind = kind;
    return false;
}

static inline bool fault_too_fast(Fault *fault, const char *key, int retry_ms) {
    fault->retry_ms = retry_ms;
    return fault_set(fault, FAULT_TOO_FAST, key, NULL);
}
