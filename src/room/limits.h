// What rooms will take. docs/api.md states each figure.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_ROOMS = 500,
    MAX_MEMBERS = 48,
    MAX_SETUPS = 30,
    MAX_STREAMS_PER_MEMBER = 4,
    ROOM_IDLE_MS = 30 * 60 * 1000,        // then it is put away, until someone asks for it
    ROOM_KEPT_SECONDS = 7 * 24 * 60 * 60, // then its code is void; its games stay
};

// So many at once, and then one more in each interval.
typedef struct {
    int burst;
    int interval_ms;
} RateLimit;

#define NEW_ROOM_RATE ((RateLimit){10, 60000})   // of one caller
#define WRONG_CODE_RATE ((RateLimit){20, 10000}) // of one caller
#define MEMBER_RATE ((RateLimit){60, 100})       // actions and new streams
#define TALK_RATE ((RateLimit){30, 2000})        // of one member

// Zeroed, it is full.
typedef struct {
    int64_t full_at;
} Allowance;

static inline bool allowance_left(const Allowance *allowance, RateLimit rate, int64_t now) {
    return allowance->full_at - now <= (int64_t)(rate.burst - 1) * rate.interval_ms;
}

// False, taking nothing, if nothing is left.
static inline bool allowance_take(Allowance *allowance, RateLimit rate, int64_t now) {
    if (!allowance_left(allowance, rate, now)) {
        return false;
    }
    allowance->full_at = (allowance->full_at > now ? allowance->full_at : now) + rate.interval_ms;
    return true;
}
