// Examples as the trainer needs them: each mention's features by number, and the right answers.
#pragma once

#include "examples.h"
#include "hearing/features.h"

typedef struct {
    uint32_t first_feature; // in Lessons.features
    uint16_t feature_count;
    uint16_t asked;
    Seats seats;
    Role role;
} Sighting;

typedef struct {
    size_t first_sighting;
    int sighting_count;
    int game;
    Role claim;
    Seats right[ASK_COUNT];
    Seats unknown[ASK_COUNT]; // of which the example does not tell
} Lesson;

typedef struct {
    Lesson *at;
    size_t count;
    Sighting *sightings;
    uint32_t *features;
    uint32_t *hashes; // by a feature's number
    size_t hash_count;
} Lessons;

// Leaves out the features that are too rare to learn.
Lessons lessons_make(const Examples *examples);
void lessons_free(Lessons *lessons);
