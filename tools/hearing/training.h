// Logistic regression by AdaGrad with dropout, where the mentions of a seat pool their odds.
#pragma once

#include "lessons.h"

enum {
    FOLDS = 5,
    NO_FOLD = -1,
    ROW_SIZE = 16, // ASK_COUNT, rounded up for the processor's vectors
};

typedef struct {
    float of[ROW_SIZE];
} WeightRow;

// A row for each feature, with at most `most` weights in all that are not 0. It learns nothing
// from the games of the fold `held_out`. The caller frees the result.
WeightRow *training_fit(const Lessons *lessons, int held_out, size_t most);

static inline bool fold_holds(int fold, int game) {
    return game != NO_GAME && game % FOLDS == fold;
}
