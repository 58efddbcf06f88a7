#include "table/pace.h"

const char *const PACE_KEYS[PACE_PRESET_COUNT] = {
    [PACE_BEGINNER] = "beginner",
    [PACE_QUICK] = "quick",
    [PACE_STANDARD] = "standard",
};

const char *const CLOCK_KEYS[CLOCK_COUNT] = {
    [CLOCK_SPEECH] = "speech",         [CLOCK_LAST_WORDS] = "last_words",
    [CLOCK_DISCUSSION] = "discussion", [CLOCK_CHOICE] = "choice",
    [CLOCK_NIGHT] = "night",           [CLOCK_CALL] = "call",
    [CLOCK_READING] = "reading",
};

Pace pace_preset(PacePreset preset, int seat_count) {
    switch (preset) {
    case PACE_BEGINNER:
        return (Pace){.seconds = {[CLOCK_CALL] = 15, [CLOCK_READING] = 4}};
    case PACE_QUICK:
        return (Pace){
            .seconds = {[CLOCK_SPEECH] = 30,
                        [CLOCK_LAST_WORDS] = 20,
                        [CLOCK_DISCUSSION] = seat_count >= 10 ? 300 : 180,
                        [CLOCK_CHOICE] = 20,
                        [CLOCK_NIGHT] = 20,
                        [CLOCK_CALL] = 7,
                        [CLOCK_READING] = 2},
            .day_declines = true,
            .free_discussion = true,
        };
    default:
        return (Pace){
            .seconds = {[CLOCK_SPEECH] = seat_count >= 12 ? 120 : 60,
                        [CLOCK_LAST_WORDS] = 60,
                        [CLOCK_DISCUSSION] = 300,
                        [CLOCK_CHOICE] = 30,
                        [CLOCK_NIGHT] = 30,
                        [CLOCK_CALL] = 10,
                        [CLOCK_READING] = 3},
            .day_declines = true,
        };
    }
}

Pace pace_at_one_screen(Pace pace) {
    pace.day_declines = pace.night_declines = false;
    pace.seconds[CLOCK_CHOICE] = pace.seconds[CLOCK_NIGHT] = 0;
    return pace;
}

bool pace_never_waits(const Pace *pace) {
    int seconds = 0;
    for (Clock clock = 0; clock < CLOCK_COUNT; clock++) {
        seconds += pace->seconds[clock];
    }
    return seconds == 0;
}
