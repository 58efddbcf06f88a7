#include "sim/balance.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    USUAL_GAMES = 60000,
    USUAL_GAMES_PER_DECK = 250,
    FINAL_PERCENT = 40, // of the games
};

typedef struct {
    Simulator *simulator;
    Contender *field;
    size_t count; // still in the race
    uint64_t next_game;
    uint64_t played;
    uint64_t budget;
    const Progress *progress;
} Race;

uint64_t balance_usual_games(size_t decks) {
    uint64_t games = (uint64_t)decks * USUAL_GAMES_PER_DECK;
    return games > USUAL_GAMES ? games : USUAL_GAMES;
}

// 0 if the village and the wolves win equally often, up to 1 if one of them never does.
static double tilt(const Totals *totals) {
    double village = (double)totals->wins[RESULT_VILLAGE];
    double wolves = (double)totals->wins[RESULT_WOLVES];
    if (totals->games == 0) {
        return INFINITY;
    }
    return village + wolves > 0 ? fabs(village - wolves) / (village + wolves) : 1;
}

static int by_tilt(const void *left, const void *right) {
    const Contender *a = left;
    const Contender *b = right;
    double tilt_a = tilt(&a->totals);
    double tilt_b = tilt(&b->totals);
    if (tilt_a != tilt_b) {
        return tilt_a < tilt_b ? -1 : 1;
    }
    return memcmp(a->setup.deck, b->setup.deck, sizeof a->setup.deck); // qsort is not stable
}

static void report_progress(void *context, uint64_t done, uint64_t total) {
    (void)total;
    const Race *race = context;
    progress_report(race->progress, race->played + done, race->budget);
}

// Shares `games` among the decks that are left, and ranks them. False after Ctrl-C.
static bool run_heat(Race *race, uint64_t games, bool afresh) {
    SimJob job = {.first = race->next_game,
                  .games = games > race->count ? games / race->count : 1,
                  .progress = &(Progress){report_progress, race}};
    race->next_game += job.games;
    bool going = true;
    for (size_t i = 0; i < race->count && going; i++) {
        Contender *contender = &race->field[i];
        Totals totals = {0};
        job.setup = &contender->setup;
        going = simulator_run(race->simulator, &job, &totals);
        race->played += totals.games;
        if (afresh && going) {
            contender->totals = (Totals){0};
        }
        totals_add(&contender->totals, &totals);
    }
    qsort(race->field, race->count, sizeof *race->field, by_tilt);
    return going;
}

static size_t halve(size_t count) {
    return (count + 1) / 2 > FINALISTS ? (count + 1) / 2 : FINALISTS;
}

static bool run_race(Race *race) {
    uint64_t heats = 0;
    for (size_t left = race->count; left > FINALISTS; left = halve(left)) {
        heats++;
    }
    uint64_t final_games = heats > 0 ? race->budget * FINAL_PERCENT / 100 : race->budget;
    for (uint64_t heat = 0; heat < heats; heat++) {
        if (!run_heat(race, (race->budget - final_games) / heats, false)) {
            return false;
        }
        race->count = halve(race->count);
    }
    return run_heat(race, final_games, true);
}

void balance_search(Balance *balance, Simulator *simulator, const Setup *decks, size_t count,
                    uint64_t games, const Progress *progress) {
    Race race = {.simulator = simulator,
                 .field = memory_new(count, sizeof(Contender)),
                 .count = count,
                 .budget = games,
                 .progress = progress};
    for (size_t i = 0; i < count; i++) {
        race.field[i].setup = decks[i];
    }
    bool finished = count == 0 || run_race(&race);
    *balance = (Balance){.games = race.played, .finished = finished};
    for (size_t i = 0; i < count; i++) {
        balance->decks += race.field[i].totals.games > 0;
    }
    for (size_t i = 0; i < race.count && i < FINALISTS && race.field[i].totals.games > 0; i++) {
        balance->fairest[balance->count++] = race.field[i];
    }
    free(race.field);
}
