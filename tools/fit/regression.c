#include "regression.h"

#include "bots/belief/teams.h"

#include <math.h>

enum {
    MAX_ROUNDS = 200
};

// Bots can play any number of games, but are only so much like people. A larger book counts as
// this many games, so that the reasoned weights keep their say.
static const double MOST_GAMES = 1500;

#define MARK_START(name, weight, pull) {weight, pull},
#define TIE_STARTS(name, as_good, as_wolf, pull) {as_good, pull}, {as_wolf, pull},
static const struct {
    float weight;
    float pull;
} REASONED[CUE_COUNT] = {MARKS(MARK_START) TIES(TIE_STARTS)};

typedef struct {
    double loss;
    double slope[CUE_COUNT];
    double curve[CUE_COUNT][CUE_COUNT]; // the lower triangle
} Derivatives;

typedef struct {
    double surprise;                     // -ln(the true team's chance)
    double both[SEAT_SLOTS][SEAT_SLOTS]; // [a][b] with a >= b: the chance that both are wolves
    double quotas[MAX_QUOTAS];           // what each is expected to score
} Reading;

static void read_case(const Casebook *book, const Case *item, const double *weights,
                      Reading *reading) {
    Evidence evidence;
    Teams teams;
    casebook_evidence(book, item, weights, &evidence);
    teams_list(&teams, &evidence);
    double chances[MAX_TEAMS];
    double total = 0;
    for (int i = 0; i < teams.count; i++) {
        chances[i] = exp((double)teams.score[i]);
        total += chances[i];
    }
    *reading = (Reading){0};
    for (int i = 0; i < teams.count; i++) {
        Seats team = teams.members[i];
        double chance = chances[i] / total;
        reading->surprise -= team == item->wolves ? log(chance) : 0;
        FOR_EACH_SEAT (seat, team) {
            FOR_EACH_SEAT (other, team & (seat_bit(seat + 1) - 1)) {
                reading->both[seat][other] += chance;
            }
        }
        for (int j = 0; j < item->quota_count; j++) {
            reading->quotas[j] += chance * quota_score(item->quotas[j].quota, team);
        }
    }
}

// The cases' own slopes, squared, stand in for the curvature (Berndt, Hall, Hall and Hausman).
static void add_case(Derivatives *sums, const Casebook *book, const Case *item,
                     const double *weights) {
    Reading reading;
    read_case(book, item, weights, &reading);
    double slope[CUE_COUNT + 1] = {0};
    for (size_t i = 0; i < item->term_count; i++) {
        Term term = book->terms[item->first_term + i];
        bool holds = seats_has(item->wolves, term.first) && seats_has(item->wolves, term.second);
        slope[term.cue] += term.amount * (reading.both[term.first][term.second] - holds);
    }
    for (int i = 0; i < item->quota_count; i++) {
        QuotaTerm term = item->quotas[i];
        slope[term.cue] += reading.quotas[i] - quota_score(term.quota, item->wolves);
    }
    double share = item->importance * fmin(1, MOST_GAMES / book->games);
    sums->loss += share * reading.surprise;
    for (int row = 0; row < CUE_COUNT; row++) {
        sums->slope[row] += share * slope[row];
        for (int column = 0; slope[row] != 0 && column <= row; column++) {
            sums->curve[row][column] += share * slope[row] * slope[column];
        }
    }
}

static void find_derivatives(Derivatives *sums, const Casebook *book, int held_out,
                             const double *weights) {
    *sums = (Derivatives){0};
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        double drift = weights[cue] - REASONED[cue].weight;
        sums->loss += REASONED[cue].pull * drift * drift / 2;
        sums->slope[cue] = REASONED[cue].pull * drift;
        sums->curve[cue][cue] = REASONED[cue].pull;
    }
    for (size_t i = 0; i < book->count; i++) {
        if (book->cases[i].game % FOLDS != held_out) {
            add_case(sums, book, &book->cases[i], weights);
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
    double step[CUE_COUNT] = {0};
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        weights[cue] = REASONED[cue].weight;
    }
    double least_loss = INFINITY;
    double moved = 1;
    for (int round = 0; round < MAX_ROUNDS && moved > 1e-3; round++) {
        Derivatives sums;
        find_derivatives(&sums, book, held_out, weights);
        bool overshot = sums.loss > least_loss;
        least_loss = fmin(least_loss, sums.loss);
        solve(&sums);
        moved = 0;
        for (int cue = 0; cue < CUE_COUNT; cue++) {
            step[cue] = overshot ? step[cue] / 2 : sums.slope[cue];
            weights[cue] += overshot ? step[cue] : -step[cue];
            moved = fmax(moved, fabs(step[cue]));
        }
    }
}

static void score_case(const Casebook *book, const Case *item, const double *weights,
                       Score *score) {
    Reading reading;
    read_case(book, item, weights, &reading);
    int top = seats_first(item->others);
    FOR_EACH_SEAT (seat, item->others) {
        top = reading.both[seat][seat] > reading.both[top][top] ? seat : top;
    }
    score->cases++;
    score->hits += seats_has(item->wolves, top);
    score->voters_hits += item->ballot_hit;
    score->surprise += reading.surprise;
}

void regression_score(const Casebook *book, int fold, const double weights[static CUE_COUNT],
                      Score *score) {
    for (size_t i = 0; i < book->count; i++) {
        if (book->cases[i].is_exile && (fold == NO_FOLD || book->cases[i].game % FOLDS == fold)) {
            score_case(book, &book->cases[i], weights, score);
        }
    }
}
