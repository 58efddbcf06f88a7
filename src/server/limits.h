// What the server will take. docs/api.md states each figure.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_BODY_BYTES = 64 * 1024, // the longest speech, with every character escaped
    MAX_HEADER_BYTES = 16 * 1024,
    MAX_UNSENT_BYTES = 256 * 1024,
    MAX_CONNECTIONS = 8000,
    MAX_CONNECTIONS_PER_ADDRESS = 256,
    MAX_ROOMS = 500,
    MAX_MEMBERS = 48,
    MAX_SETUPS = 30,
    MAX_STREAMS_PER_MEMBER = 4,
    REQUEST_TIMEOUT_MS = 60 * 1000,
    ROOM_IDLE_MS = 30 * 60 * 1000,        // then it is put away, until someone asks for it
    ROOM_KEPT_SECONDS = 7 * 24 * 60 * 60, // then its code is void; its games stay
};

// So many at once, and then one more in each interval.
typedef struct {
    int burst;
    int interval_ms;
} Rate;

#define REQUEST_RATE ((Rate){600, 10})      // of one address
#define NEW_ROOM_RATE ((Rate){10, 60000})   // of one address
#define WRONG_CODE_RATE ((Rate){20, 10000}) // of one address
#define MEMBER_RATE ((Rate){60, 100})       // actions and new streams
#define TALK_RATE ((Rate){30, 2000})        // of one member

// Zeroed, it is full.
typedef struct {
    int64_t full_at;
} Allowance;

static inline bool allowance_left(const Allowance *allowance, Rate rate, int64_t now) {
    return allowance->full_at - now <= (int64_t)(rate.burst - 1) * rate.interval_ms;
}

// False, taking nothing, if nothing is left.
static inline bool allowance_take(Allowance *allowance, Rate rate, int64_t now) {
    if (!allowance_left(allowance, rate, now)) {
        return false;
    }
    allowance->full_at = (allowance->full_at > now ? allowance->full_at : now) + rate.interval_ms;
    return true;
}
