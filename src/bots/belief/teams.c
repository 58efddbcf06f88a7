#include "bots/belief/teams.h"

#include <string.h>

enum {
    ROW = MAX_SEATS + 2 * TEAM_BLOCK,
    WEIGHT_BITS = 18, // of the best team, which leaves room to add up MAX_TEAMS of them
};

// The evidence, renumbered so that the open seats come first and in a row.
typedef struct {
    Teams *teams;
    int count;
    Seats bit[ROW];
    float pair[MAX_SEATS][ROW];
} Listing;

// Adds the teams that one more seat, from `from` on, completes. Most of the time is spent here,
// so it works in whole blocks, which the compiler turns into vector instructions.
static inline int complete(const Listing *listing, int at, int from, Seats members, float score,
                           const float *gain, const float *pair) {
    for (int last = from; last < listing->count; last += TEAM_BLOCK) {
        Seats teams[TEAM_BLOCK];
        float scores[TEAM_BLOCK];
        for (size_t i = 0; i < TEAM_BLOCK; i++) {
            teams[i] = members | (listing->bit + last)[i];
            scores[i] = score + (gain + last)[i] + (pair + last)[i];
        }
        memcpy(listing->teams->members + at + (last - from), teams, sizeof teams);
        memcpy(listing->teams->score + at + (last - from), scores, sizeof scores);
    }
    return at + listing->count - from;
}

// Adds every team made of `members` and `missing` more seats from `from` on. `gain` says what
// each seat would add to `score`. Returns the new number of teams.
// NOLINTNEXTLINE(misc-no-recursion): one level for each wolf
static int extend(const Listing *listing, int at, int from, int missing, Seats members, float score,
                  const float *gain) {
    static const float NO_PAIR[ROW] = {0};
    if (missing == 0) {
        listing->teams->members[at] = members;
        listing->teams->score[at] = score;
        return at + 1;
    }
    if (missing == 1) {
        return complete(listing, at, from, members, score, gain, NO_PAIR);
    }
    if (missing == 2) {
        for (int next = from; next < listing->count - 1; next++) {
            at = complete(listing, at, next + 1, members | listing->bit[next], score + gain[next],
                          gain, listing->pair[next]);
        }
        return at;
    }
    for (int next = from; next <= listing->count - missing; next++) {
        float further[ROW];
        for (int block = next + 1; block < listing->count + TEAM_BLOCK - 1; block += TEAM_BLOCK) {
            for (size_t i = 0; i < TEAM_BLOCK; i++) {
                (further + block)[i] = (gain + block)[i] + (listing->pair[next] + block)[i];
            }
        }
        at = extend(listing, at, next + 1, missing - 1, members | listing->bit[next],
                    score + gain[next], further);
    }
    return at;
}

static int64_t choose(int count, int chosen) {
    int64_t ways = 1;
    for (int i = 1; i <= chosen; i++) {
        ways = ways * (count - chosen + i) / i;
    }
    return ways;
}

static int64_t count_teams(const Evidence *evidence) {
    int open = seats_count(evidence->open);
    int missing = evidence->size - seats_count(evidence->wolves);
    return choose(open, missing) + (evidence->may_grow ? choose(open, missing + 1) : 0);
}

static void renumber(Listing *listing, float gain[static ROW], const Evidence *evidence) {
    int row = 0;
    FOR_EACH_SEAT (seat, evidence->open) {
        listing->bit[row] = seat_bit(seat);
        gain[row] = evidence_gain(evidence, evidence->wolves, seat);
        int column = row + 1;
        FOR_EACH_SEAT (other, evidence->open & ~(seat_bit(seat + 1) - 1)) {
            listing->pair[row][column++] =
                evidence->pair[seat][other] + evidence->pair[other][seat];
        }
        row++;
    }
    listing->count = row;
}

static void add_quota(Teams *teams, Quota quota) {
    int count = teams->count;
    // The commonest kind needs no counting.
    if (quota.least == 1 && quota.most == MAX_SEATS) {
        for (int team = 0; team < count; team++) {
            teams->score[team] += quota.weight * (float)((teams->members[team] & quota.among) == 0);
        }
        return;
    }
    for (int team = 0; team < count; team++) {
        teams->score[team] += quota_score(quota, teams->members[team]);
    }
}

bool teams_list(Teams *teams, const Evidence *evidence) {
    if (count_teams(evidence) > MAX_TEAMS) {
        return false;
    }
    int missing = evidence->size - seats_count(evidence->wolves);
    Listing listing = {.teams = teams};
    float gain[ROW] = {0};
    renumber(&listing, gain, evidence);
    int count = extend(&listing, 0, 0, missing, evidence->wolves, 0, gain);
    if (evidence->may_grow) {
        count = extend(&listing, count, 0, missing + 1, evidence->wolves, evidence->growth, gain);
    }
    teams->count = count;
    for (int i = 0; i < evidence->quota_count; i++) {
        add_quota(teams, evidence->quotas[i]);
    }
    return true;
}

// e to a power of at most 0, in fixed point, within 0.02%. Unlike expf, it can be vectorised.
static inline int32_t weight_of(float power) {
    float exponent = power * 1.442695F + (127 + WEIGHT_BITS);
    int32_t whole = (int32_t)exponent;
    float part = exponent - (float)whole;
    int32_t bits = (whole > 0 ? whole : 0) << 23;
    float scale;
    memcpy(&scale, &bits, sizeof scale);
    return (int32_t)(scale * (1 + part * (0.695502F + part * (0.226270F + part * 0.078024F))));
}

static float best_score(Teams *teams) {
    float best[TEAM_BLOCK];
    for (int i = 0; i < TEAM_BLOCK; i++) {
        // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): the true team is always listed
        best[i] = teams->score[teams->count + i] = teams->score[0];
    }
    for (int team = 0; team < teams->count; team += TEAM_BLOCK) {
        for (size_t i = 0; i < TEAM_BLOCK; i++) {
            float score = (teams->score + team)[i];
            best[i] = score > best[i] ? score : best[i];
        }
    }
    for (int i = 1; i < TEAM_BLOCK; i++) {
        best[0] = best[i] > best[0] ? best[i] : best[0];
    }
    return best[0];
}

static int32_t weight_without(const Teams *teams, const int32_t *weights, Seats seat) {
    int32_t sum = 0;
#pragma GCC unroll 4
    for (int team = 0; team < teams->count; team++) {
        sum += weights[team] & -(int32_t)((teams->members[team] & seat) == 0);
    }
    return sum;
}

void teams_chances(const Evidence *evidence, float wolf[static SEAT_SLOTS]) {
    Teams teams;
    if (!teams_list(&teams, evidence)) {
        teams_estimate(evidence, wolf);
        return;
    }
    float best = best_score(&teams);
    int32_t weights[MAX_TEAMS];
    int32_t total = 0;
    for (int team = 0; team < teams.count; team++) {
        weights[team] = weight_of(teams.score[team] - best);
        total += weights[team];
    }
    memset(wolf, 0, SEAT_SLOTS * sizeof *wolf);
    FOR_EACH_SEAT (seat, evidence->wolves) {
        wolf[seat] = 1;
    }
    // Where all teams are of one size, the last seat has what the others leave.
    int last = evidence->may_grow ? NO_SEAT : seats_last(evidence->open);
    int64_t left = (int64_t)total * (evidence->size - seats_count(evidence->wolves));
    FOR_EACH_SEAT (seat, evidence->open) {
        int64_t with =
            seat == last ? left : total - weight_without(&teams, weights, seat_bit(seat));
        wolf[seat] = (float)with / (float)total;
        left -= with;
    }
}
