// Puts a bot into a game that a record has set up, to see what it does.
#pragma once

#include "bots/estimator.h"
#include "record/record.h"

typedef struct {
    const char *kind; // of bot, or NULL for each that thinks
    const char *deal; // the roles by seat, then any house rules: "seer witch … sheriff=off"
    const char *play; // the record from `night 1` on, with ';' for a line end
    int seat;
    Verb verb; // the others decline until the seat is asked this
} Scene;

// Demands that, whatever the seed, its talk and move contain `wanted`, or never `unwanted`.
void scene_always(Scene scene, const char *wanted);
void scene_never(Scene scene, const char *unwanted);

// Demands it of at least one seed.
void scene_sometimes(Scene scene, const char *wanted);

// The game that a scene's `deal` and `play` make. It lasts until the next call.
const Record *scene_record(const char *deal, const char *play);

// The estimate from what the viewer has heard among the log's first `end` entries.
void scene_estimate(const Deal *deal, const Log *log, size_t end, int viewer,
                    double wolf[static SEAT_SLOTS]);

// That estimate of one seat, at the end of a scene.
double scene_chance(const char *deal, const char *play, int viewer, int seat);
