#include "sim/balance.h"

#include "base/memory.h"
#include "sim/fairness.h"

#include <stdlib.h>
#include <string.h>

enum {
    FEWEST_GAMES_TO_ADVISE = 100, // a rate is then known to ten points either way
    USUAL_GAMES = 60000,
    FEWEST_GAMES_PER_DECK = 250,
    MOST_GAMES_PER_DECK = 6000,
    FINAL_PERCENT = 40,    // of the games
    GAMES_PER_EXPERTS = 5, // the final's games for each one that the experts play
};

const char *const YARDSTICK_KEYS[YARDSTICK_COUNT] = {
    [YARDSTICK_GIVEN] = "given", [YARDSTICK_USUAL] = "usual"};

// Jobs that share one simulator and one progress bar.
typedef struct {
    Simulator *simulator;
    uint64_t played;
    uint64_t budget;
    const Progress *progress;
} Schedule;

typedef struct {
    Schedule schedule;
    Contender *field;
    size_t count; // still in the race
} Race;

uint64_t balance_usual_games(size_t decks) {
    uint64_t fewest = (uint64_t)decks * FEWEST_GAMES_PER_DECK;
    uint64_t most = (uint64_t)decks * MOST_GAMES_PER_DECK;
    return fewest > USUAL_GAMES ? fewest : most < USUAL_GAMES ? most : USUAL_GAMES;
}

static int by_tilt(const void *left, const void *right) {
    const Contender *a = left;
    const Contender *b = right;
    double tilt_a = fairness_tilt(&a->totals);
    double tilt_b = fairness_tilt(&b->totals);
    if (tilt_a != tilt_b) {
        return tilt_a < tilt_b ? -1 : 1;
    }
    return memcmp(&a->setup, &b->setup, sizeof a->setup); // qsort is not stable
}

static void report_progress(void *context, uint64_t done, uint64_t total) {
    (void)total;
    const Schedule *schedule = context;
    progress_report(schedule->progress, schedule->played + done, schedule->budget);
}

// Adds the games to `totals`. False after Ctrl-C.
static bool play(Schedule *schedule, const Setup *setup, uint64_t first, uint64_t games,
                 Totals *totals) {
    SimJob job = {.setup = setup,
                  .first = first,
                  .games = games,
                  .progress = &(Progress){report_progress, schedule}};
    uint64_t before = totals->games;
    bool going = simulator_run(schedule->simulator, &job, totals);
    schedule->played += totals->games - before;
    return going;
}

// Each deck that is left plays the same games, and they are ranked. False after Ctrl-C.
static bool run_heat(Race *race, uint64_t first, uint64_t games, bool afresh) {
    bool going = true;
    for (size_t i = 0; i < race->count && going; i++) {
        Contender *contender = &race->field[i];
        Totals totals = {0};
        going = play(&race->schedule, &contender->setup, first, games, &totals);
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

static uint64_t share_of(uint64_t games, size_t sharers) {
    return sharers > 0 && games > sharers ? games / sharers : 1;
}

// The yardsticks go first, so that they are there after Ctrl-C.
static bool run_race(Race *race, const Entrants *entrants, Contender *yardsticks) {
    size_t heats = 0;
    size_t in_final = race->count;
    for (; in_final > FINALISTS; in_final = halve(in_final)) {
        heats++;
    }
    for (Yardstick kind = 0; kind < YARDSTICK_COUNT; kind++) {
        in_final += entrants->yardsticks[kind] != NULL;
    }
    uint64_t budget = race->schedule.budget;
    uint64_t final_budget = heats > 0 ? budget * FINAL_PERCENT / 100 : budget;
    uint64_t final_games = share_of(final_budget, in_final);
    for (Yardstick kind = 0; kind < YARDSTICK_COUNT; kind++) {
        const Setup *setup = entrants->yardsticks[kind];
        if (setup) {
            yardsticks[kind].setup = *setup;
            if (!play(&race->schedule, setup, 0, final_games, &yardsticks[kind].totals)) {
                return false;
            }
        }
    }
    uint64_t next_game = final_games;
    for (size_t heat = 0; heat < heats; heat++) {
        uint64_t games = share_of((budget - final_budget) / heats, race->count);
        if (!run_heat(race, next_game, games, false)) {
            return false;
        }
        next_game += games;
        race->count = halve(race->count);
    }
    return run_heat(race, 0, final_games, true);
}

static bool is_worth_showing(const Balance *balance, const Contender *contender) {
    const Totals *given = &balance->yardsticks[YARDSTICK_GIVEN].totals;
    return contender->totals.games > 0 &&
           (given->games == 0 || fairness_is_clearly_better(&contender->totals, given));
}

void balance_search(Balance *balance, const SimPlan *plan, const Entrants *entrants, uint64_t games,
                    const Progress *progress) {
    Race race = {.schedule = {simulator_new(plan), .budget = games, .progress = progress},
                 .field = memory_new(entrants->count, sizeof(Contender)),
                 .count = entrants->count};
    for (size_t i = 0; i < entrants->count; i++) {
        race.field[i].setup = entrants->decks[i];
    }
    *balance = (Balance){0};
    balance->finished = run_race(&race, entrants, balance->yardsticks);
    balance->games = race.schedule.played;
    for (size_t i = 0; i < entrants->count; i++) {
        balance->decks += race.field[i].totals.games > 0;
    }
    for (size_t i = 0; i < race.count && balance->count < FINALISTS; i++) {
        if (is_worth_showing(balance, &race.field[i])) {
            balance->fairest[balance->count++] = race.field[i];
        }
    }
    free(race.field);
    simulator_free(race.schedule.simulator);
}

static uint64_t experts_games(const Contender *contender) {
    return (contender->totals.games + GAMES_PER_EXPERTS - 1) / GAMES_PER_EXPERTS;
}

void balance_add_experts(Balance *balance, const SimPlan *plan, const Progress *progress) {
    SimPlan experts = *plan;
    experts.lineup = LINEUP_OF_EXPERTS;
    Schedule schedule = {simulator_new(&experts), .progress = progress};
    Contender *shown[YARDSTICK_COUNT + FINALISTS];
    size_t count = YARDSTICK_COUNT + balance->count;
    for (size_t i = 0; i < count; i++) {
        shown[i] =
            i < YARDSTICK_COUNT ? &balance->yardsticks[i] : &balance->fairest[i - YARDSTICK_COUNT];
        schedule.budget += experts_games(shown[i]);
    }
    for (size_t i = 0; i < count && balance->finished; i++) {
        balance->finished =
            play(&schedule, &shown[i]->setup, 0, experts_games(shown[i]), &shown[i]->expert);
    }
    simulator_free(schedule.simulator);
}

uint64_t balance_final_games(const Balance *balance) {
    uint64_t given = balance->yardsticks[YARDSTICK_GIVEN].totals.games;
    return given || !balance->count ? given : balance->fairest[0].totals.games;
}

bool balance_can_advise(const Balance *balance) {
    return balance_final_games(balance) >= FEWEST_GAMES_TO_ADVISE;
}
