// Why a request is refused: a kind for programs, and a sentence for people.
#pragma once

#include "base/error.h"
#include "room/limits.h"
#include "text/catalog.h"

#include <jansson.h>
#include <stddef.h>

typedef enum {
    DENIED_BAD_REQUEST,
    DENIED_BAD_TOKEN,
    DENIED_FORBIDDEN,
    DENIED_NOT_FOUND,
    DENIED_STALE,
    DENIED_REFUSED,
    DENIED_TOO_FAST,
    DENIED_FULL,
    DENIED_NOT_SAVED,
    DENIAL_KIND_COUNT,
} DenialKind;

typedef struct {
    DenialKind kind;
    Error error;
    int retry_ms; // for DENIED_TOO_FAST
} Denial;

// The answer that a refused request gets, as a new reference.
json_t *denial_to_json(const Denial *denial, Lang lang);

// These return false, for `return deny(...)`.

static inline bool deny(Denial *denial, DenialKind kind, const char *key, const Arg *args) {
    denial->kind = kind;
    error_set(&denial->error, 0, key, args);
    return false;
}

static inline bool refuse(Denial *denial, const char *key) {
    return deny(denial, DENIED_REFUSED, key, NULL);
}

// For when another layer has just filled `denial->error`.
static inline bool deny_as(Denial *denial, DenialKind kind) {
    denial->kind = kind;
    return false;
}

static inline bool deny_too_fast(Denial *denial, const char *key, RateLimit rate) {
    denial->retry_ms = rate.interval_ms;
    return deny(denial, DENIED_TOO_FAST, key, NULL);
}
