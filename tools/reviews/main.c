// gavel-reviews: how often a review names a planted blunder first, and how true its chances are.
#include "planting.h"
#include "read_games.h"
#include "review/analysis.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BANDS = 11,            // a chance goes to the nearest tenth
    DEALS_PER_PLANT = 200, // after which the board is taken to give no occasion
};

typedef struct {
    int effort;
    long games;
    long blaming; // those whose review blames somebody
    long positions[BANDS];
    long won[BANDS];
    double given[BANDS];
} Calibration;

static void calibrate(Calibration *tally, const Deal *deal, const Log *log) {
    Analysis *analysis = analysis_new(deal, log, tally->effort);
    for (int i = 0; analysis->playouts > 0 && i < analysis->beats.count; i++) {
        double chance = analysis_chance(analysis, i, RESULT_VILLAGE);
        int band = (int)(chance * (BANDS - 1) + 0.5);
        tally->positions[band]++;
        tally->given[band] += chance;
        tally->won[band] += analysis->beats.end.result == RESULT_VILLAGE;
    }
    tally->games++;
    tally->blaming += analysis->point_count > 0 && analysis->points[0].blamed;
    analysis_free(analysis);
}

static void take_record(void *tally, const Record *record) {
    if (game_is_over(&record->game)) {
        calibrate(tally, &record->deal, &record->log);
    }
}

static void print_calibration(const Calibration *tally) {
    printf("opens with blame in %.1f%% of %ld games\n%5s %9s %6s %6s\n",
           100.0 * (double)tally->blaming / (double)tally->games, tally->games, "band", "positions",
           "given", "won");
    for (int band = 0; band < BANDS; band++) {
        double count = (double)tally->positions[band];
        if (count > 0) {
            printf("%4d%% %9.0f %5.1f%% %5.1f%%\n", 10 * band, count,
                   100 * tally->given[band] / count, 100 * (double)tally->won[band] / count);
        }
    }
}

static void try_blunder(const Setup *setup, Blunder blunder, long games, int effort) {
    static const char *const NAMES[BLUNDER_COUNT] = {"", "poison", "shot", "vote"};
    long planted = 0;
    long first = 0;
    Log log = log_new();
    for (long number = 0; planted < games && number < games * DEALS_PER_PLANT; number++) {
        Deal deal;
        log_truncate(&log, 0);
        size_t position = planting_play(setup, (uint64_t)number, blunder, &deal, &log);
        if (position) {
            Analysis *analysis = analysis_new(&deal, &log, effort);
            const Beat *named = &analysis->beats.each[analysis->points[0].beat];
            planted++;
            first += analysis->point_count > 0 && named->first <= position && position < named->end;
            analysis_free(analysis);
        }
    }
    log_free(&log);
    printf("%-6s %ld of %ld named first\n", NAMES[blunder], first, planted);
}

int main(int argc, char **argv) {
    int effort = argc > 3 ? (int)strtol(argv[argc - 1], NULL, 10) : 0;
    if (argc == 4 && effort > 0 && strcmp(argv[1], "chances") == 0) {
        Calibration tally = {.effort = effort};
        bool is_read = read_games(argv[2], take_record, &tally);
        if (tally.games > 0) {
            print_calibration(&tally);
        }
        return is_read ? 0 : 1;
    }
    Board board;
    Error error;
    if (argc != 5 || effort <= 0 || strcmp(argv[1], "blunders") != 0 ||
        !board_by_id(argv[2], &board, &error)) {
        fputs("usage: gavel-reviews blunders BOARD GAMES EFFORT\n"
              "       gavel-reviews chances RECORDS EFFORT\n"
              "EFFORT is a percentage of a review's usual work.\n",
              stderr);
        return 2;
    }
    for (Blunder blunder = BLUNDER_NONE + 1; blunder < BLUNDER_COUNT; blunder++) {
        try_blunder(&board.setup, blunder, strtol(argv[3], NULL, 10), effort);
    }
    return 0;
}
