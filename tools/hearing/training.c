#include "training.h"

#include "base/memory.h"
#include "base/rng.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

_Static_assert((int)ASK_COUNT <= (int)ROW_SIZE, "a row has a weight for each answer");

static const float RATE = 0.1F;
static const float DAMPING = 1;
static const float KEPT = 0.7F; // the share of its features that a mention is learnt from

enum {
    EPOCHS = 2,         // before pruning, and again after it
    SPEECH_REPEATS = 2, // in an epoch, since real speeches are far fewer than written lines
};

typedef struct {
    float odds[ROW_SIZE];
    float slope[ROW_SIZE]; // of the loss, by each score
    uint32_t features[MAX_FEATURES];
    int feature_count;
} Guess;

typedef struct {
    const Lessons *lessons;
    WeightRow *weights;
    WeightRow *squares; // of the slopes so far; infinite for a weight that must stay 0
    Rng rng;
    const Sighting *sightings; // of the present lesson
    int count;
    Guess guesses[MAX_MENTIONS];
} Trainer;

// Each time, a random part of the features must do the work of all.
static void guess(Trainer *trainer, const Sighting *sighting, Guess *guess) {
    const uint32_t *features = trainer->lessons->features + sighting->first_feature;
    float scores[ROW_SIZE] = {0};
    int kept = 0;
    uint64_t dice = 0;
    for (int i = 0; i < sighting->feature_count; i++, dice >>= 8) {
        dice = i % 8 ? dice : rng_next(&trainer->rng);
        guess->features[kept] = features[i];
        kept += (float)(dice & 0xFF) < KEPT * 256;
    }
    guess->feature_count = kept;
    for (int i = 0; i < kept; i++) {
        for (int j = 0; j < ROW_SIZE; j++) {
            scores[j] += trainer->weights[guess->features[i]].of[j];
        }
    }
    for (int j = 0; j < ROW_SIZE; j++) {
        bool is_asked = (sighting->asked >> j) & 1;
        guess->odds[j] = is_asked ? expf(fmaxf(fminf(scores[j] / KEPT, 40), -40)) : 0;
        guess->slope[j] = 0;
    }
}

// The mentions of `among` compete, with each other and with silence, to give `asked` or its rival.
static void contest(Trainer *trainer, const Lesson *lesson, Asked asked, Seats among) {
    Asked answers[] = {asked, ANSWERS[asked].rival};
    int answer_count = answers[1] == asked ? 1 : 2;
    float all = 1;
    float right = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < trainer->count; i++) {
            const Sighting *sighting = &trainer->sightings[i];
            for (int j = 0; j < answer_count && (sighting->role || sighting->seats & among); j++) {
                float odds = trainer->guesses[i].odds[answers[j]];
                bool is_right = sighting->role
                                    ? sighting->role == lesson->claim
                                    : sighting->seats & among & lesson->right[answers[j]];
                if (pass == 0) {
                    all += odds;
                    right += is_right ? odds : 0;
                } else if (odds > 0) {
                    trainer->guesses[i].slope[answers[j]] +=
                        odds / all - (is_right ? odds / right : 0);
                }
            }
        }
    }
}

static void descend(Trainer *trainer, Guess *guess) {
    for (int j = 0; j < ASK_COUNT; j++) {
        float slope = guess->slope[j];
        for (int i = 0; fabsf(slope) > 0.002F && i < guess->feature_count; i++) {
            float *square = &trainer->squares[guess->features[i]].of[j];
            *square += slope * slope;
            trainer->weights[guess->features[i]].of[j] -= RATE * slope / sqrtf(DAMPING + *square);
        }
    }
}

static void learn(Trainer *trainer, const Lesson *lesson) {
    trainer->sightings = trainer->lessons->sightings + lesson->first_sighting;
    trainer->count = lesson->sighting_count;
    Seats named[ASK_COUNT] = {0};
    for (int i = 0; i < trainer->count; i++) {
        guess(trainer, &trainer->sightings[i], &trainer->guesses[i]);
        for (Asked asked = 0; asked < ASK_COUNT; asked++) {
            named[asked] |= trainer->guesses[i].odds[asked] > 0 ? trainer->sightings[i].seats : 0;
        }
    }
    unsigned settled = 0;
    for (Asked asked = 0; asked < ASK_COUNT; asked++) {
        if (ANSWERS[asked].is_single) {
            contest(trainer, lesson, asked, named[asked]);
        } else if (!((settled >> asked) & 1)) {
            FOR_EACH_SEAT (seat, named[asked] & ~lesson->unknown[asked]) {
                contest(trainer, lesson, asked, seat_bit(seat));
            }
        }
        settled |= 1U << ANSWERS[asked].rival;
    }
    for (int i = 0; i < trainer->count; i++) {
        descend(trainer, &trainer->guesses[i]);
    }
}

static void run_epochs(Trainer *trainer, int held_out) {
    const Lessons *lessons = trainer->lessons;
    size_t *order = memory_new(lessons->count * SPEECH_REPEATS, sizeof(size_t));
    uint32_t count = 0;
    for (size_t i = 0; i < lessons->count; i++) {
        int game = lessons->at[i].game;
        for (int n = game == NO_GAME ? 1 : SPEECH_REPEATS; n && !fold_holds(held_out, game); n--) {
            order[count++] = i;
        }
    }
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
        for (uint32_t left = count; left > 0; left--) {
            uint32_t pick = rng_below(&trainer->rng, left);
            size_t lesson = order[pick];
            order[pick] = order[left - 1];
            order[left - 1] = lesson;
            learn(trainer, &lessons->at[lesson]);
        }
    }
    free(order);
}

static float worth(const Trainer *trainer, size_t row, int asked) {
    float square = trainer->squares[row].of[asked];
    float weight = trainer->weights[row].of[asked];
    return isinf(square) ? 0 : weight * weight * sqrtf(square);
}

static int by_falling_worth(const void *a, const void *b) {
    return (*(const float *)a < *(const float *)b) - (*(const float *)a > *(const float *)b);
}

static void prune(Trainer *trainer, size_t most) {
    size_t rows = trainer->lessons->hash_count;
    float *worths = memory_new(rows * ASK_COUNT + most + 1, sizeof(float));
    size_t count = 0;
    for (size_t i = 0; i < rows * ASK_COUNT; i++) {
        worths[count] = worth(trainer, i / ASK_COUNT, (int)(i % ASK_COUNT));
        count += worths[count] > 0;
    }
    qsort(worths, count, sizeof(float), by_falling_worth);
    for (size_t row = 0; row < rows; row++) {
        for (int asked = 0; asked < ASK_COUNT; asked++) {
            if (worth(trainer, row, asked) <= worths[most]) {
                trainer->weights[row].of[asked] = 0;
                trainer->squares[row].of[asked] = INFINITY;
            }
        }
    }
    free(worths);
}

WeightRow *training_fit(const Lessons *lessons, int held_out, size_t most) {
    Trainer *trainer = memory_new(1, sizeof(Trainer));
    WeightRow *weights = memory_new(lessons->hash_count + 1, sizeof(WeightRow));
    trainer->lessons = lessons;
    trainer->weights = weights;
    trainer->squares = memory_new(lessons->hash_count + 1, sizeof(WeightRow));
    run_epochs(trainer, held_out);
    prune(trainer, most);
    run_epochs(trainer, held_out);
    free(trainer->squares);
    free(trainer);
    return weights;
}
