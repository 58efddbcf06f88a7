#include "lessons.h"

#include "base/memory.h"

#include <stdlib.h>

enum {
    TABLE_BITS = 24,
    LEAST_EXAMPLES = 4, // in which a feature must occur
};

typedef struct {
    uint32_t hash;
    uint32_t examples;
    uint32_t mark; // the latest example counted, and later the feature's number; both from 1
} Frequency;

static Frequency *frequency_of(Frequency *table, uint32_t hash) {
    size_t slot = hash >> (32 - TABLE_BITS);
    while (table[slot].examples && table[slot].hash != hash) {
        slot = (slot + 1) % (1U << TABLE_BITS);
    }
    return &table[slot];
}

// A summary has views, a claim and a call, and nothing else. The rest is known to be absent only
// where these rule it out, except that a true seer's last check is taken to be reported.
static void allow_for_summary(Lesson *lesson, const Example *example) {
    const Meaning *meant = &example->meant;
    Seats everyone = seats_up_to(MAX_SEATS);
    lesson->unknown[ASK_ASK] = everyone;
    lesson->unknown[ASK_SIDE] = lesson->right[ASK_TRUST];
    if (meaning_claims(meant, SENSE_HEALER)) {
        lesson->unknown[ASK_SAVED] = everyone;
    }
    if (meaning_claims(meant, SENSE_CHECKER)) {
        lesson->unknown[ASK_PLAN] = everyone & ~example->checked;
        lesson->right[ASK_FOUND_WOLF] |= example->checked_last & lesson->right[ASK_SUSPECT];
        lesson->right[ASK_FOUND_GOOD] |= example->checked_last & lesson->right[ASK_TRUST];
        Seats may_be = example->checked ? example->checked & ~example->checked_last : everyone;
        lesson->unknown[ASK_FOUND_WOLF] =
            may_be & (lesson->right[ASK_SUSPECT] | lesson->right[ASK_TRUST]);
    }
}

static Lesson answers_of(const Example *example) {
    const Meaning *meant = &example->meant;
    Lesson lesson = {.game = example->game, .claim = meaning_claim(meant)};
    lesson.right[ASK_SUSPECT] = meaning_views(meant, SIDE_WOLF);
    lesson.right[ASK_TRUST] = meaning_views(meant, SIDE_GOOD);
    lesson.right[ASK_FOUND_WOLF] = meaning_reported(meant, SIDE_WOLF);
    lesson.right[ASK_FOUND_GOOD] = meaning_reported(meant, SIDE_GOOD);
    for (Asked asked = 0; asked < ASK_COUNT; asked++) {
        if (ANSWERS[asked].rival == asked && asked != ASK_CLAIM) {
            lesson.right[asked] = meaning_seats(meant, ANSWERS[asked].kind);
        }
    }
    if (example->game != NO_GAME) {
        allow_for_summary(&lesson, example);
    }
    return lesson;
}

// Numbers the features that are common enough, in place of their hashes, and drops the others.
static void number_features(Lessons *lessons, size_t sighting_count, Frequency *table) {
    size_t capacity = 0;
    for (size_t slot = 0; slot < 1U << TABLE_BITS; slot++) {
        table[slot].mark = 0;
        if (table[slot].examples >= LEAST_EXAMPLES) {
            lessons->hashes =
                memory_grow(lessons->hashes, &capacity, lessons->hash_count + 1, sizeof(uint32_t));
            lessons->hashes[lessons->hash_count++] = table[slot].hash;
            table[slot].mark = (uint32_t)lessons->hash_count;
        }
    }
    for (size_t i = 0; i < sighting_count; i++) {
        Sighting *sighting = &lessons->sightings[i];
        uint32_t *features = lessons->features + sighting->first_feature;
        uint16_t kept = 0;
        for (size_t j = 0; j < sighting->feature_count; j++) {
            uint32_t mark = frequency_of(table, features[j])->mark;
            features[kept] = mark - 1;
            kept = (uint16_t)(kept + (mark != 0));
        }
        sighting->feature_count = kept;
    }
}

Lessons lessons_make(const Examples *examples) {
    Lessons lessons = {.at = memory_new(examples->count, sizeof(Lesson)), .count = examples->count};
    Frequency *table = memory_new(1U << TABLE_BITS, sizeof(Frequency));
    size_t sighting_count = 0;
    size_t sighting_room = 0;
    uint32_t feature_count = 0;
    size_t feature_room = 0;
    for (uint32_t i = 0; i < examples->count; i++) {
        const Example *example = &examples->at[i];
        Utterance utterance = utterance_read(example->text, &example->speaker);
        Lesson *lesson = &lessons.at[i];
        *lesson = answers_of(example);
        lesson->first_sighting = sighting_count;
        lesson->sighting_count = utterance.count;
        lessons.sightings = memory_grow(lessons.sightings, &sighting_room,
                                        sighting_count + utterance.count + 1, sizeof(Sighting));
        for (int j = 0; j < utterance.count; j++) {
            const Mention *mention = &utterance.mentions[j];
            Features features;
            features_find(&features, &utterance, mention, lesson->claim);
            lessons.sightings[sighting_count++] =
                (Sighting){feature_count, (uint16_t)features.count, (uint16_t)mention->asked,
                           mention->seats, mention->role};
            lessons.features = memory_grow(lessons.features, &feature_room,
                                           feature_count + features.count, sizeof(uint32_t));
            for (int k = 0; k < features.count; k++) {
                Frequency *seen = frequency_of(table, features.at[k]);
                *seen = (Frequency){features.at[k], seen->examples + (seen->mark != i + 1), i + 1};
                lessons.features[feature_count++] = features.at[k];
            }
        }
        utterance_free(&utterance);
    }
    number_features(&lessons, sighting_count, table);
    free(table);
    return lessons;
}

void lessons_free(Lessons *lessons) {
    free(lessons->at);
    free(lessons->sightings);
    free(lessons->features);
    free(lessons->hashes);
}
