#include "bots/belief/teams.h"

#include <math.h>
#include <string.h>

enum {
    ROW = MAX_SEATS + TEAM_BLOCK,
    MAX_EXACT = 16 * MAX_TEAMS, // beyond this, sampling is quicker than listing in parts
    WEIGHT_BITS = 18,           // of the best team, which leaves room to add up MAX_TEAMS of them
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
        for (int i = 0; i < ROW; i++) {
            further[i] = gain[i] + listing->pair[next][i];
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
        Quota quota = evidence->quotas[i];
        for (int team = 0; team < count; team++) {
            teams->score[team] += quota_score(quota, teams->members[team]);
        }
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

// The weight of all teams, and of those with each seat, in units of e to the power of `scale`.
typedef struct {
    double scale;
    double total;
    double with[SEAT_SLOTS];
} Sums;

// The unit of a part whose best team scores `best`. It rescales the sums if that is a new best.
static double unit_for(Sums *sums, double best) {
    if (sums->total == 0) {
        sums->scale = best;
        return 1;
    }
    if (best <= sums->scale) {
        return exp(best - sums->scale);
    }
    double shrink = exp(sums->scale - best);
    sums->scale = best;
    sums->total *= shrink;
    for (int seat = 0; seat < SEAT_SLOTS; seat++) {
        sums->with[seat] *= shrink;
    }
    return 1;
}

static int32_t weight_without(const Teams *teams, const int32_t *weights, Seats seat) {
    int32_t sum = 0;
#pragma GCC unroll 4
    for (int team = 0; team < teams->count; team++) {
        sum += weights[team] & -(int32_t)((teams->members[team] & seat) == 0);
    }
    return sum;
}

static void add_teams(Sums *sums, Teams *teams, const Evidence *evidence, float offset) {
    float best = best_score(teams);
    int32_t weights[MAX_TEAMS];
    int32_t total = 0;
    for (int team = 0; team < teams->count; team++) {
        weights[team] = weight_of(teams->score[team] - best);
        total += weights[team];
    }
    double unit = unit_for(sums, (double)best + offset);
    sums->total += unit * total;
    FOR_EACH_SEAT (seat, evidence->wolves) {
        sums->with[seat] += unit * total;
    }
    FOR_EACH_SEAT (seat, evidence->open) {
        sums->with[seat] += unit * (total - weight_without(teams, weights, seat_bit(seat)));
    }
}

// Where the teams do not fit in one list, takes those with a seat and those without in turn.
// NOLINTNEXTLINE(misc-no-recursion): one level for each seat that is settled so
static void add_parts(Sums *sums, Teams *teams, const Evidence *evidence, float offset) {
    if (teams_list(teams, evidence)) {
        add_teams(sums, teams, evidence, offset);
        return;
    }
    Evidence part = *evidence;
    int seat = seats_first(part.open);
    float gain = evidence_gain(&part, part.wolves, seat);
    part.open &= ~seat_bit(seat);
    add_parts(sums, teams, &part, offset);
    part.wolves |= seat_bit(seat);
    add_parts(sums, teams, &part, offset + gain);
}

void teams_chances(const Evidence *evidence, float wolf[static SEAT_SLOTS]) {
    Teams teams;
    Sums sums = {0};
    if (count_teams(evidence) <= MAX_EXACT) {
        add_parts(&sums, &teams, evidence, 0);
    } else {
        teams_sample(&teams, evidence);
        add_teams(&sums, &teams, evidence, 0);
    }
    for (int seat = 0; seat < SEAT_SLOTS; seat++) {
        wolf[seat] = (float)(sums.with[seat] / sums.total);
    }
}
