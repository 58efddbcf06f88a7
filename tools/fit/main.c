// gavel-fit RECORDS [WEIGHTS.inc]: cross-validates the belief model on games, or fits it to them.
// A developer's tool, so it speaks only English.
#include "read_games.h"
#include "regression.h"

#include <stdio.h>

#define MARK_NAME(name, ...) #name,
#define TIE_NAMES(name, ...) #name, #name "_AS_WOLF",
static const char *const CUE_NAMES[CUE_COUNT] = {MARKS(MARK_NAME) TIES(TIE_NAMES)};

static void take(void *book, const Record *record) {
    casebook_add_game(book, record);
}

static void print_score(const char *label, Score score) {
    printf("%-28s %5.1f%%  (log loss %.4f)\n", label,
           100.0 * (double)score.hits / (double)score.cases, score.surprise / (double)score.cases);
}

static void print_scores(const Casebook *book) {
    double weights[CUE_COUNT];
    Score crossed = {0};
    for (int fold = 0; fold < FOLDS; fold++) {
        regression_fit(book, fold, weights);
        regression_score(book, fold, weights, &crossed);
    }
    printf("%d games, %ld ballots. How often the top suspect is a wolf:\n", book->games,
           crossed.cases);
    printf("%-28s %5.1f%%\n", "the voters",
           100.0 * (double)crossed.voters_hits / (double)crossed.cases);
    print_score("cross-validated by game", crossed);

    Score built_in = {0};
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        weights[cue] = PEOPLES_WEIGHTS[cue];
    }
    regression_score(book, NO_FOLD, weights, &built_in);
    print_score("this build's review", built_in);
}

static bool write_weights(const Casebook *book, const char *path) {
    double weights[CUE_COUNT];
    regression_fit(book, NO_FOLD, weights);
    FILE *file = fopen(path, "wb");
    if (!file) {
        perror(path);
        return false;
    }
    fputs("// Written by gavel-fit. Do not edit.\n", file);
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        fprintf(file, "[CUE_%s] = %.2fF,\n", CUE_NAMES[cue], weights[cue]);
    }
    if (fclose(file) != 0) {
        perror(path);
        return false;
    }
    return true;
}

int main(int argc, char **argv) {
    if (argc < 2 || argc > 3 || argv[1][0] == '-') {
        fputs("usage: gavel-fit RECORDS [WEIGHTS.inc]\n", stderr);
        return 2;
    }
    Casebook book = {0};
    bool done = read_games(argv[1], take, &book);
    if (done && !book.count) {
        fprintf(stderr, "%s: no good player's ballot to learn from\n", argv[1]);
        done = false;
    }
    if (done && argc == 2) {
        print_scores(&book);
    } else if (done) {
        done = write_weights(&book, argv[2]);
    }
    casebook_free(&book);
    return done ? 0 : 2;
}
