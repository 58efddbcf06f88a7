// gavel-fit RECORDS [WEIGHTS.c]: fits the belief model to real games, and cross-validates it.
// A developer's tool, so it speaks only English.
#include "read_games.h"
#include "regression.h"

#include <stdio.h>
#include <string.h>

#define MARK_NAME(name) #name,
#define TIE_NAMES(name) #name, #name "_AS_WOLF",
static const char *const CUE_NAMES[CUE_COUNT] = {MARKS(MARK_NAME) TIES(TIE_NAMES)};

static const char PREAMBLE[] =
    "// Written by gavel-fit (tools/fit); see docs/bots.md. Do not edit.\n"
    "// Fitted to games from the MaKTO data set (ReneeYe/werewolf_game_reasoning, MIT licence) of\n"
    "// Ye, Zhang, Zhang, Kuang, Wei and Sun, arXiv 2501.14225.\n"
    "#include \"bots/belief/cues.h\"\n\n"
    "const float CUE_WEIGHTS[CUE_COUNT] = {\n";

static void take(void *book, const Record *record) {
    casebook_add_game(book, record);
}

static void print_score(const char *label, Score score) {
    printf("%-28s %5.1f%%  (log loss %.4f)\n", label,
           100.0 * (double)score.hits / (double)score.cases, score.surprise / (double)score.cases);
}

static void print_scores(const Casebook *book, const double fitted[static CUE_COUNT]) {
    size_t hits = 0;
    for (size_t i = 0; i < book->count; i++) {
        hits += book->cases[i].ballot_hit;
    }
    printf("%d games, %zu ballots. How often the top suspect is a wolf:\n", book->games,
           book->count);
    printf("%-28s %5.1f%%\n", "the voters", 100.0 * (double)hits / (double)book->count);

    double weights[CUE_COUNT];
    Score crossed = {0};
    for (int fold = 0; fold < FOLDS; fold++) {
        memcpy(weights, fitted, sizeof weights);
        regression_fit(book, fold, weights);
        regression_score(book, fold, weights, &crossed);
    }
    print_score("cross-validated by game", crossed);

    Score built_in = {0};
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        weights[cue] = CUE_WEIGHTS[cue];
    }
    regression_score(book, NO_FOLD, weights, &built_in);
    print_score("this build's weights", built_in);
}

static bool write_weights(const char *path, const double weights[static CUE_COUNT]) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        perror(path);
        return false;
    }
    fputs(PREAMBLE, file);
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        fprintf(file, "    [CUE_%s] = %.3fF,\n", CUE_NAMES[cue], weights[cue]);
    }
    fputs("};\n", file);
    if (fclose(file) != 0) {
        perror(path);
        return false;
    }
    return true;
}

int main(int argc, char **argv) {
    if (argc < 2 || argc > 3 || argv[1][0] == '-') {
        fputs("usage: gavel-fit RECORDS [WEIGHTS.c]\n", stderr);
        return 2;
    }
    Casebook book = {0};
    bool done = read_games(argv[1], take, &book);
    if (done && !book.count) {
        fprintf(stderr, "%s: no good player's ballot to learn from\n", argv[1]);
        done = false;
    }
    if (done) {
        double weights[CUE_COUNT] = {0};
        regression_fit(&book, NO_FOLD, weights);
        print_scores(&book, weights);
        done = argc == 2 || write_weights(argv[2], weights);
    }
    casebook_free(&book);
    return done ? 0 : 2;
}
