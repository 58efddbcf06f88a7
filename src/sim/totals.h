// What many games add up to. Only counts, so that any split of the games gives the same sums.
#pragma once

#include "agents/agent.h"
#include "base/rate.h"
#include "rules/game.h"

enum {
    DEALT_SIDES = 2,
    // A post is what one command plays: a seat, which has its own number, or a side.
    POST_VILLAGE = 0,
    POST_WOLVES = SEAT_SLOTS,
    POST_COUNT,
};

// Whom each of them wins with.
extern const Result DEALT_SIDE_TEAMS[DEALT_SIDES];

typedef struct {
    uint64_t games;
    uint64_t wins[RESULT_COUNT];
    uint64_t ended_on[MAX_DAYS + 1]; // by day
    uint64_t dealt[ROLE_COUNT];      // seats, by the card that they were dealt
    uint64_t survived[ROLE_COUNT];
    // For each seat that has an agent of its own, by the side that its card was dealt on.
    uint64_t agent_games[SEAT_SLOTS][DEALT_SIDES];
    uint64_t agent_wins[SEAT_SLOTS][DEALT_SIDES];
    uint64_t answered_at[POST_COUNT]; // requests
    uint64_t lost_at[POST_COUNT];
    uint64_t lost_moves[AGENT_FAULT_COUNT]; // by outside agents
    uint64_t checksum;                      // of every game's number and ending
} Totals;

void totals_add_game(Totals *totals, uint64_t number, const Deal *deal, const Game *game);
void totals_add_agent(Totals *totals, int seat, const Deal *deal, const Game *game);
void totals_add(Totals *totals, const Totals *more);

// Whether a table of results has a place for this one: a loner's has only if he ever won.
static inline bool totals_lists(const Totals *totals, Result result) {
    return !result_is_loners(result) || totals->wins[result] > 0;
}

static inline Rate totals_win_rate(const Totals *totals, Result result) {
    return rate_of(totals->wins[result], totals->games);
}

double totals_mean_days(const Totals *totals);
