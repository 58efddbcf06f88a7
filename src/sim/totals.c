#include "sim/totals.h"

#include "base/memory.h"

void totals_add_game(Totals *totals, uint64_t number, const Deal *deal, const Game *game) {
    totals->games++;
    totals->wins[game->result]++;
    totals->ended_on[game->day]++;
    for (int seat = 1; seat <= deal->seat_count; seat++) {
        totals->dealt[deal->role[seat]]++;
        totals->survived[deal->role[seat]] += seats_has(game->alive, seat);
    }
    uint64_t ending = (uint64_t)game->alive << 16 | (uint64_t)game->day << 8 | game->result;
    totals->checksum += rng_mix(rng_mix(number) ^ ending);
}

const Result DEALT_SIDE_TEAMS[DEALT_SIDES] = {RESULT_VILLAGE, RESULT_WOLVES};

void totals_add_agent(Totals *totals, int seat, const Deal *deal, const Game *game) {
    int side = ROLES[deal->role[seat]].wins_with == RESULT_WOLVES;
    totals->agent_games[seat][side]++;
    totals->agent_wins[seat][side] += seats_has(game_winners(game), seat);
}

static void add_counts(uint64_t *counts, const uint64_t *more, size_t length) {
    for (size_t i = 0; i < length; i++) {
        counts[i] += more[i];
    }
}

void totals_add(Totals *totals, const Totals *more) {
    totals->games += more->games;
    add_counts(totals->wins, more->wins, COUNT_OF(more->wins));
    add_counts(totals->ended_on, more->ended_on, COUNT_OF(more->ended_on));
    add_counts(totals->dealt, more->dealt, COUNT_OF(more->dealt));
    add_counts(totals->survived, more->survived, COUNT_OF(more->survived));
    add_counts(totals->lost_moves, more->lost_moves, COUNT_OF(more->lost_moves));
    add_counts(totals->answered_at, more->answered_at, POST_COUNT);
    add_counts(totals->lost_at, more->lost_at, POST_COUNT);
    for (int seat = 1; seat <= MAX_SEATS; seat++) {
        add_counts(totals->agent_games[seat], more->agent_games[seat], DEALT_SIDES);
        add_counts(totals->agent_wins[seat], more->agent_wins[seat], DEALT_SIDES);
    }
    totals->checksum += more->checksum;
}

double totals_mean_days(const Totals *totals) {
    uint64_t days = 0;
    for (int day = 1; day <= MAX_DAYS; day++) {
        days += totals->ended_on[day] * (uint64_t)day;
    }
    return totals->games ? (double)days / (double)totals->games : 0;
}
