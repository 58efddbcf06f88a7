// How fast a table plays: its clocks and pauses, and the three presets.
// Catalogue entries: pace.KEY and pace.KEY.about for a preset, clock.KEY for a clock.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Milliseconds on any clock that never goes back.
typedef int64_t Millis;

#define NEVER INT64_MAX

typedef enum {
    PACE_BEGINNER,
    PACE_QUICK,
    PACE_STANDARD,
    PACE_PRESET_COUNT,
} PacePreset;

typedef enum {
    CLOCK_SPEECH, // one speech; the sheriff's in the discussion is half as long again
    CLOCK_LAST_WORDS,
    CLOCK_DISCUSSION, // the whole of a free discussion
    CLOCK_CHOICE,     // a sign-up, a vote, a shot, the badge
    CLOCK_NIGHT,      // one night call
    CLOCK_CALL,       // a night call lasts from this to twice this, a shot's pause half of that
    CLOCK_READING,    // the wait after a bot's words or a result; longer after a long speech
    CLOCK_COUNT,
} Clock;

enum {
    MAX_CLOCK_SECONDS = 3600
};

typedef struct {
    int seconds[CLOCK_COUNT]; // 0 to MAX_CLOCK_SECONDS; 0 is no clock, or no wait
    bool day_declines;        // a clock that runs out declines for the late; else it only reminds
    bool night_declines;
    bool free_discussion; // one clock and "vote now" in place of a speech each; fixed at the deal
    bool holds_outcomes;  // each result stays for a moment before play goes on; fixed at the deal
} Pace;

extern const char *const PACE_KEYS[PACE_PRESET_COUNT];
extern const char *const CLOCK_KEYS[CLOCK_COUNT];

// No preset's clocks decline at night. `Pace none = {0};` has no clocks and never waits.
Pace pace_preset(PacePreset preset, int seat_count);

// The same at a screen that is shared, where nobody can answer by himself: its clocks only remind,
// and time only the speeches.
Pace pace_at_one_screen(Pace pace);

bool pace_never_waits(const Pace *pace);
