// How a life ends, and how a game does.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define RESULTS(ROW)        \
    ROW(NONE, "none")       \
    ROW(VILLAGE, "village") \
    ROW(WOLVES, "wolves")   \
    ROW(LOVERS, "lovers")   \
    ROW(DRAW, "draw")       \
    ROW(PIPER, "piper")     \
    ROW(FOX, "fox")         \
    ROW(TANNER, "tanner")

typedef enum {
#define ROW(name, key) RESULT_##name,
    RESULTS(ROW) RESULT_COUNT
#undef ROW
} Result;

_Static_assert(RESULT_COUNT <= UINT8_MAX, "an event's value holds a result");

static inline bool result_is_loners(Result result) {
    return result > RESULT_DRAW;
}

// Catalogue entries: death.KEY.
#define CAUSES(ROW)                   \
    ROW(KNIFE, "knife")               \
    ROW(POISON, "poison")             \
    ROW(HUNT, "hunt")                 \
    ROW(FAILED_HUNT, "failed_hunt")   \
    ROW(REFLECTION, "reflection")     \
    ROW(SECOND_DREAM, "second_dream") \
    ROW(EXILE, "exile")               \
    ROW(HUNTER_SHOT, "hunter_shot")   \
    ROW(KING_SHOT, "king_shot")       \
    ROW(EXPLOSION, "explosion")       \
    ROW(TAKEN, "taken")               \
    ROW(DUEL, "duel")                 \
    ROW(LOVER, "lover")               \
    ROW(CHARM, "charm")               \
    ROW(DREAM, "dream")               \
    ROW(SECOND_KNIFE, "second_knife") \
    ROW(BITE, "bite")                 \
    ROW(DANCE, "dance")               \
    ROW(GAZE, "gaze")                 \
    ROW(ROBOT_SHOT, "robot_shot")     \
    ROW(FOUL, "foul")

typedef enum {
#define ROW(name, key) CAUSE_##name,
    CAUSES(ROW) CAUSE_COUNT
#undef ROW
} Cause;

typedef uint32_t CauseSet;

_Static_assert(CAUSE_COUNT <= 32, "a CauseSet has a bit for each cause");

#define CAUSE_BIT(cause) ((CauseSet)1 << (cause))

extern const char *const RESULT_KEYS[RESULT_COUNT];
extern const char *const CAUSE_KEYS[CAUSE_COUNT];
