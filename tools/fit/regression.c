#include "regression.h"

#include "bots/belief/teams.h"

#include <math.h>

enum {
    MAX_ROUNDS = 30
};

typedef struct {
    double slope[CUE_COUNT];
    double curve[CUE_COUNT][CUE_COUNT]; // the lower triangle
} Derivatives;

// Claims and deaths are few and telling. Views are many, and each says little.
static double pull_on(int cue) {
    if (cue <= CUE_TOO_MANY_VILLAGERS) {
        return cue >= CUE_CHANGED_CLAIM && cue <= CUE_FIRST_GOD ? 20 : 2;
    }
    return cue == CUE_KNIFED_LATER || cue >= CUE_SEER_SUSPECTS ? 6 : 20;
}

static void find_chances(const Candidate *candidates, size_t count, const double *weights,
                         double *chances) {
    double total = 0;
    for (size_t i = 0; i < count; i++) {
        double score = candidates[i].fixed;
        for (int cue = 0; cue < CUE_COUNT; cue++) {
            score += weights[cue] * candidates[i].cues[cue];
        }
        chances[i] = exp(score);
        total += chances[i];
    }
    for (size_t i = 0; i < count; i++) {
        chances[i] /= total;
    }
}

static void add_spread(Derivatives *sums, const Candidate *candidate, const double *mean,
                       double share) {
    double offset[CUE_COUNT];
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        offset[cue] = candidate->cues[cue] - mean[cue];
    }
    for (int row = 0; row < CUE_COUNT; row++) {
        for (int column = 0; column <= row; column++) {
            sums->curve[row][column] += share * offset[row] * offset[column];
        }
    }
}

static void add_case(Derivatives *sums, const Casebook *book, const Case *item,
                     const double *weights) {
    const Candidate *candidates = book->candidates + item->first;
    double chances[MAX_TEAMS];
    double mean[CUE_COUNT] = {0};
    find_chances(candidates, item->count, weights, chances);
    for (size_t i = 0; i < item->count; i++) {
        for (int cue = 0; cue < CUE_COUNT; cue++) {
            mean[cue] += chances[i] * candidates[i].cues[cue];
        }
    }
    for (size_t i = 0; i < item->count; i++) {
        if (chances[i] > 1e-4) {
            add_spread(sums, &candidates[i], mean, item->importance * chances[i]);
        }
        for (int cue = 0; candidates[i].members == item->wolves && cue < CUE_COUNT; cue++) {
            sums->slope[cue] += item->importance * (mean[cue] - candidates[i].cues[cue]);
        }
    }
}

// Turns `slope` into Newton's step, by Cholesky's factorisation of `curve`.
static void solve(Derivatives *sums) {
    double(*lower)[CUE_COUNT] = sums->curve;
    double *step = sums->slope;
    for (int row = 0; row < CUE_COUNT; row++) {
        for (int column = 0; column <= row; column++) {
            double rest = lower[row][column];
            for (int i = 0; i < column; i++) {
                rest -= lower[row][i] * lower[column][i];
            }
            lower[row][column] = row == column ? sqrt(rest) : rest / lower[column][column];
        }
        for (int i = 0; i < row; i++) {
            step[row] -= lower[row][i] * step[i];
        }
        step[row] /= lower[row][row];
    }
    for (int row = CUE_COUNT - 1; row >= 0; row--) {
        for (int i = row + 1; i < CUE_COUNT; i++) {
            step[row] -= lower[i][row] * step[i];
        }
        step[row] /= lower[row][row];
    }
}

void regression_fit(const Casebook *book, int held_out, double weights[static CUE_COUNT]) {
    double moved = 1;
    for (int round = 0; round < MAX_ROUNDS && moved > 1e-3; round++) {
        Derivatives sums = {0};
        for (int cue = 0; cue < CUE_COUNT; cue++) {
            sums.slope[cue] = pull_on(cue) * weights[cue];
            sums.curve[cue][cue] = pull_on(cue);
        }
        for (size_t i = 0; i < book->count; i++) {
            if (book->cases[i].game % FOLDS != held_out) {
                add_case(&sums, book, &book->cases[i], weights);
            }
        }
        solve(&sums);
        moved = 0;
        for (int cue = 0; cue < CUE_COUNT; cue++) {
            weights[cue] -= sums.slope[cue];
            moved = fmax(moved, fabs(sums.slope[cue]));
        }
    }
}

static void score_case(const Casebook *book, const Case *item, const double *weights,
                       Score *score) {
    const Candidate *candidates = book->candidates + item->first;
    double chances[MAX_TEAMS];
    double wolf[SEAT_SLOTS] = {0};
    find_chances(candidates, item->count, weights, chances);
    for (size_t i = 0; i < item->count; i++) {
        FOR_EACH_SEAT (seat, candidates[i].members) {
            wolf[seat] += chances[i];
        }
        score->surprise -= candidates[i].members == item->wolves ? log(chances[i]) : 0;
    }
    int top = seats_first(item->others);
    FOR_EACH_SEAT (seat, item->others) {
        top = wolf[seat] > wolf[top] ? seat : top;
    }
    score->cases++;
    score->hits += seats_has(item->wolves, top);
}

void regression_score(const Casebook *book, int fold, const double weights[static CUE_COUNT],
                      Score *score) {
    for (size_t i = 0; i < book->count; i++) {
        if (fold == NO_FOLD || book->cases[i].game % FOLDS == fold) {
            score_case(book, &book->cases[i], weights, score);
        }
    }
}
