#include "bots/belief/teams.h"

#include <string.h>

enum {
    ROW = MAX_SEATS // a multiple of the vector width
};

// The evidence, renumbered so that the open seats come first and in a row.
typedef struct {
    Teams *teams;
    int count;
    Seats bit[ROW];
    float pair[ROW][ROW];
} Listing;

// Adds every team made of `members` and `missing` more seats from `from` on. `gain` says what
// each seat would add to `score`.
// NOLINTNEXTLINE(misc-no-recursion): one level for each wolf
static void extend(const Listing *listing, int from, int missing, Seats members, float score,
                   const float *gain) {
    Teams *teams = listing->teams;
    int count = listing->count;
    for (int next = from; next <= count - missing; next++) {
        const float *pair = listing->pair[next];
        Seats more = members | listing->bit[next];
        float sum = score + gain[next];
        if (missing == 1) {
            teams->members[teams->count] = more;
            teams->score[teams->count++] = sum;
        } else if (missing == 2) {
            int at = teams->count;
            for (int last = next + 1; last < count; last++, at++) {
                teams->members[at] = more | listing->bit[last];
                teams->score[at] = sum + gain[last] + pair[last];
            }
            teams->count = at;
        } else {
            float further[ROW];
            for (int i = 0; i < ROW; i++) {
                further[i] = gain[i] + pair[i];
            }
            extend(listing, next + 1, missing - 1, more, sum, further);
        }
    }
}

static int64_t choose(int count, int chosen) {
    int64_t ways = 1;
    for (int i = 1; i <= chosen; i++) {
        ways = ways * (count - chosen + i) / i;
    }
    return ways;
}

static void renumber(Listing *listing, float gain[static ROW], const Evidence *evidence) {
    int row = 0;
    FOR_EACH_SEAT (seat, evidence->open) {
        listing->bit[row] = seat_bit(seat);
        gain[row] = evidence->lone[seat];
        FOR_EACH_SEAT (wolf, evidence->wolves) {
            gain[row] += evidence->pair[seat][wolf] + evidence->pair[wolf][seat];
        }
        memset(listing->pair[row], 0, sizeof listing->pair[row]);
        int column = row + 1;
        FOR_EACH_SEAT (other, evidence->open & ~(seat_bit(seat + 1) - 1)) {
            listing->pair[row][column++] = evidence->pair[seat][other] + evidence->pair[other][seat];
        }
        row++;
    }
    listing->count = row;
}

bool teams_list(Teams *teams, const Evidence *evidence) {
    int open = seats_count(evidence->open);
    int missing = evidence->size - seats_count(evidence->wolves);
    if (choose(open, missing) + (evidence->may_grow ? choose(open, missing + 1) : 0) > MAX_TEAMS) {
        return false;
    }
    Listing listing;
    float gain[ROW] = {0};
    listing.teams = teams;
    renumber(&listing, gain, evidence);
    teams->count = 0;
    if (missing == 0) {
        teams->members[0] = evidence->wolves;
        teams->score[teams->count++] = 0;
    } else {
        extend(&listing, 0, missing, evidence->wolves, 0, gain);
    }
    if (evidence->may_grow) {
        extend(&listing, 0, missing + 1, evidence->wolves, evidence->growth, gain);
    }
    int count = teams->count;
    for (int i = 0; i < evidence->quota_count; i++) {
        Quota quota = evidence->quotas[i];
        for (int team = 0; team < count; team++) {
            teams->score[team] += quota_score(quota, teams->members[team]);
        }
    }
    return true;
}

// e to a power of at most 0, within 0.02%. Unlike expf, it is vectorised by the compiler.
static inline float quick_exp(float power) {
    float exponent = power * 1.442695F + 127;
    int32_t whole = (int32_t)exponent;
    float part = exponent - (float)whole;
    int32_t bits = (whole > 0 ? whole : 0) << 23;
    float scale;
    memcpy(&scale, &bits, sizeof scale);
    return scale * (1 + part * (0.695502F + part * (0.226270F + part * 0.078024F)));
}

static void scores_to_weights(Teams *teams) {
    int count = teams->count;
    float best = teams->score[0];
    for (int team = 1; team < count; team++) {
        best = teams->score[team] > best ? teams->score[team] : best;
    }
    for (int team = 0; team < count; team++) {
        teams->score[team] = quick_exp(teams->score[team] - best);
    }
}

void teams_chances(const Evidence *evidence, float wolf[static SEAT_SLOTS]) {
    Teams teams;
    if (!teams_list(&teams, evidence)) {
        teams_sample(&teams, evidence);
    }
    scores_to_weights(&teams);
    float total = 0;
    float sums[SEAT_SLOTS] = {0};
    for (int team = 0; team < teams.count; team++) {
        float weight = teams.score[team];
        total += weight;
        FOR_EACH_SEAT (seat, teams.members[team]) {
            sums[seat] += weight;
        }
    }
    for (int seat = 0; seat < SEAT_SLOTS; seat++) {
        wolf[seat] = sums[seat] / total;
    }
}
