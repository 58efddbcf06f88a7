#include "review/analysis.h"

#include "base/memory.h"
#include "base/rng.h"
#include "review/judging.h"

#include <math.h>
#include <stdlib.h>

enum {
    FEWEST_PLAYOUTS = 8,
    USUAL_SEATS = 12,
    MOST_LISTED_TEAMS = 4096,
};

// Work is counted in the bots' acts and not by a clock, so a game's review is the same everywhere.
// The unit is about an instruction: bench/review_instructions.py holds the sum to its budget.
static const double WORK_FOR_BEATS = 2.1e9;
static const double WORK_FOR_ALTERNATIVES = 0.7e9;
static const double ACT_COST_PER_SEAT = 1000;
static const double ACT_COST_PER_TEAM = 14;

static double team_count(int seats, int wolves) {
    double ways = 1;
    for (int i = 1; i <= wolves; i++) {
        ways = ways * (seats - wolves + i) / i;
    }
    return ways;
}

// A larger table gets more work, or it would get few playouts.
static double largeness(const Deal *deal) {
    return fmax(1, (double)(deal->seat_count * deal->seat_count) / (USUAL_SEATS * USUAL_SEATS));
}

// How many acts the work pays for.
static uint64_t acts_for(const Deal *deal, double work, int effort) {
    Setup setup = deal_setup(deal);
    int seats = deal->seat_count;
    int wolves = 0;
    FOR_EACH_ROLE (role) {
        wolves += role_is_wolf(role) ? setup.deck[role] : 0;
    }
    double teams = team_count(seats, wolves) +
                   (setup_has_trait(&setup, TRAIT_TURNS_WOLF) ? team_count(seats, wolves + 1) : 0);
    double cost = ACT_COST_PER_SEAT * seats + ACT_COST_PER_TEAM * fmin(teams, MOST_LISTED_TEAMS);
    return (uint64_t)(work * largeness(deal) * effort / FULL_EFFORT / cost);
}

static uint64_t luck_of(int playout) {
    return rng_mix((uint64_t)playout + 1);
}

static void count_result(Prospects *odds, Result result) {
    odds->count++;
    odds->wins[result]++;
}

// RESULT_NONE if the bots did as was really done: the rest is then the next beat's playout.
// Last words that nobody noted are left unsaid, or their silence would seem to turn the game.
static Result play_from(Rehearsal *rehearsal, const Beat *beat, Finding *finding, uint64_t luck) {
    if (beat_is_forced(beat) || beat->is_silent_farewell) {
        return RESULT_NONE;
    }
    rehearsal_fork(rehearsal, beat, luck);
    if (beat->kind != BEAT_TALK) {
        Answers answers = rehearsal_ask(rehearsal, beat);
        Choices upshot = answers_upshot(&answers);
        FOR_EACH_SEAT (seat, beat->answers.movers) {
            finding->choices[seat][answers.choice[seat]]++;
        }
        if (bits_count(upshot) == 1) {
            finding->upshots[bits_nth(upshot, 0)]++;
        }
        if (beat->kind == BEAT_DECISION && upshot == answers_upshot(&beat->answers)) {
            return RESULT_NONE;
        }
    }
    return rehearsal_finish(rehearsal);
}

// One playout from every beat. False, counting none, if that takes the acts beyond `limit`.
static bool play_round(Analysis *analysis, Rehearsal *rehearsal, uint8_t *results, uint64_t limit) {
    const Beats *beats = &analysis->beats;
    for (int i = 0; i < beats->count; i++) {
        if (rehearsal_acts(rehearsal) > limit) {
            return false;
        }
        results[i] = (uint8_t)play_from(rehearsal, &beats->each[i], &analysis->findings[i],
                                        luck_of(analysis->playouts));
    }
    results[beats->count] = RESULT_NONE;
    Result result = (Result)beats->end.result;
    for (int i = beats->count; i >= 0; i--) {
        result = results[i] != RESULT_NONE ? (Result)results[i] : result;
        count_result(&analysis->findings[i].odds, result);
    }
    analysis->playouts++;
    return true;
}

static void estimate_beats(Analysis *analysis, Rehearsal *rehearsal, int effort) {
    const Deal *deal = &analysis->deal;
    uint64_t acts = acts_for(deal, WORK_FOR_BEATS, effort);
    uint64_t patience = acts_for(deal, WORK_FOR_BEATS * largeness(deal), FULL_EFFORT);
    uint8_t *results = memory_new((size_t)analysis->beats.count + 1, sizeof *results);
    while (analysis->playouts < FEWEST_PLAYOUTS &&
           play_round(analysis, rehearsal, results, patience)) {
    }
    if (analysis->playouts < FEWEST_PLAYOUTS) {
        analysis->playouts = 0;
    }
    while (analysis->playouts > 0 && analysis->playouts < MOST_PLAYOUTS &&
           rehearsal_acts(rehearsal) < acts) {
        play_round(analysis, rehearsal, results, UINT64_MAX);
    }
    free(results);
}

static void estimate_alternatives(Analysis *analysis, Rehearsal *rehearsal, uint64_t acts) {
    uint64_t limit = rehearsal_acts(rehearsal) + acts;
    for (int playout = 0; playout < analysis->playouts &&
                          (playout < FEWEST_PLAYOUTS || rehearsal_acts(rehearsal) < limit);
         playout++) {
        for (int i = 0; i < analysis->point_count; i++) {
            TurningPoint *point = &analysis->points[i];
            const Beat *beat = &analysis->beats.each[point->beat];
            for (int j = 0; j < point->alternative_count; j++) {
                rehearsal_fork(rehearsal, beat, luck_of(playout));
                rehearsal_force(rehearsal, beat, point->alternatives[j].choice);
                count_result(&point->alternatives[j].odds, rehearsal_finish(rehearsal));
            }
        }
    }
}

Analysis *analysis_new(const Deal *deal, const Log *log, int effort) {
    Analysis *analysis = memory_new(1, sizeof *analysis);
    analysis->deal = *deal;
    analysis->beats = beats_cut(deal, log);
    analysis->findings = memory_new((size_t)analysis->beats.count + 1, sizeof(Finding));
    for (int i = 0; i < analysis->beats.count; i++) {
        analysis->is_spoken |= analysis->beats.each[i].is_spoken;
    }
    Rehearsal *rehearsal = rehearsal_new(deal, log);
    estimate_beats(analysis, rehearsal, effort);
    if (analysis->playouts > 0) {
        judge_choices(analysis, rehearsal);
        judge_turning_points(analysis);
        estimate_alternatives(analysis, rehearsal, acts_for(deal, WORK_FOR_ALTERNATIVES, effort));
    }
    rehearsal_free(rehearsal);
    return analysis;
}

void analysis_free(Analysis *analysis) {
    if (analysis) {
        free(analysis->beats.each);
        free(analysis->findings);
        free(analysis);
    }
}
