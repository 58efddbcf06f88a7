// For tables with too many teams to list. Rival claims split the teams into camps, so the few seats
// that are tied hardest to others are settled in every way. In each such case the rest are taken as
// independent, each pulled by the others' present chances, until those agree (a mean field).
#include "bots/belief/teams.h"

#include <math.h>
#include <string.h>

enum {
    MAX_PIVOTS = 3,
    MAX_CASES = 2 << MAX_PIVOTS, // the team may also be one larger
    ROUNDS = 4,
    RESCALINGS = 3,
};

static const float STRONG_TIE = 1.5F;
static const float STRONGEST_PULL = 12; // beyond it a float's chance would be 0 or 1
static const float DAMPING = 0.2F;

typedef struct {
    const Evidence *evidence;
    Seats free;                        // open, and no pivot
    float tie[SEAT_SLOTS][SEAT_SLOTS]; // both ways round
} Field;

typedef struct {
    float wolf[SEAT_SLOTS];
    float score; // the log weight of all its teams
} Case;

static Seats find_pivots(const Field *field) {
    Seats open = field->evidence->open;
    float strength[SEAT_SLOTS] = {0};
    FOR_EACH_SEAT (seat, open) {
        FOR_EACH_SEAT (other, open) {
            float tie = fabsf(field->tie[seat][other]);
            strength[seat] += tie > STRONG_TIE ? tie : 0;
        }
    }
    Seats pivots = 0;
    for (int i = 0; i < MAX_PIVOTS; i++) {
        int best = NO_SEAT;
        FOR_EACH_SEAT (seat, open & ~pivots) {
            best = strength[seat] > strength[best] ? seat : best;
        }
        pivots |= seat_or_nobody(best);
        FOR_EACH_SEAT (seat, open) {
            float tie = fabsf(field->tie[best][seat]);
            strength[seat] -= tie > STRONG_TIE ? tie - STRONG_TIE : 0;
        }
    }
    return pivots;
}

static float expected_among(const float *wolf, Seats seats) {
    float count = 0;
    FOR_EACH_SEAT (seat, seats) {
        count += wolf[seat];
    }
    return count;
}

static float quota_at(Quota quota, float count) {
    float short_by = (float)quota.least - count;
    float over_by = count - (float)quota.most;
    return quota.weight * ((short_by > 0 ? short_by : 0) + (over_by > 0 ? over_by : 0));
}

static void add_quota_pulls(const Field *field, const float *wolf, float *pull) {
    for (int i = 0; i < field->evidence->quota_count; i++) {
        Quota quota = field->evidence->quotas[i];
        float count = expected_among(wolf, quota.among);
        FOR_EACH_SEAT (seat, quota.among & field->free) {
            float others = count - wolf[seat];
            pull[seat] += quota_at(quota, others + 1) - quota_at(quota, others);
        }
    }
}

// What the free seats' ties add to each seat. With one of them a wolf, the rest hold one fewer.
static void find_tie_pulls(const Field *field, const float *wolf, int missing,
                           float pull[static SEAT_SLOTS]) {
    float others = (float)(missing - 1) / (float)missing;
    float sums[MAX_SEATS] = {0};
    FOR_EACH_SEAT (other, field->free) {
        float chance = wolf[other] * others;
        for (int i = 0; i < MAX_SEATS; i++) {
            sums[i] += field->tie[other][i + 1] * chance;
        }
    }
    memcpy(pull + 1, sums, sizeof sums);
}

// Moves the chances toward those that the pulls give, with `scale` set so that they add up.
static void follow_pulls(Seats free, const float *pull, int missing, float *scale, float *wolf) {
    float mean = expected_among(pull, free) / (float)seats_count(free);
    float odds[SEAT_SLOTS];
    FOR_EACH_SEAT (seat, free) {
        float power = pull[seat] - mean;
        power = power > STRONGEST_PULL ? STRONGEST_PULL : power;
        odds[seat] = expf(power < -STRONGEST_PULL ? -STRONGEST_PULL : power);
    }
    for (int i = 0; i < RESCALINGS; i++) {
        float sum = 0;
        FOR_EACH_SEAT (seat, free) {
            sum += 1 - 1 / (1 + odds[seat] * *scale);
        }
        float seats = (float)seats_count(free);
        *scale *= (float)missing / (sum + 1e-6F) * (seats - sum) / (seats - (float)missing);
    }
    FOR_EACH_SEAT (seat, free) {
        wolf[seat] = DAMPING * wolf[seat] + (1 - DAMPING) * (1 - 1 / (1 + odds[seat] * *scale));
    }
}

// Finds the free seats' chances, and returns what they add to the score.
static float settle(const Field *field, Seats team, int missing, float wolf[static SEAT_SLOTS]) {
    float own[SEAT_SLOTS];
    float pull[SEAT_SLOTS];
    float scale = (float)missing / (float)(seats_count(field->free) - missing);
    FOR_EACH_SEAT (seat, field->free) {
        own[seat] = evidence_gain(field->evidence, team, seat);
        wolf[seat] = scale / (1 + scale);
    }
    for (int round = 0; round < ROUNDS; round++) {
        find_tie_pulls(field, wolf, missing, pull);
        add_quota_pulls(field, wolf, pull);
        FOR_EACH_SEAT (seat, field->free) {
            pull[seat] += own[seat];
        }
        follow_pulls(field->free, pull, missing, &scale, wolf);
    }
    find_tie_pulls(field, wolf, missing, pull);
    float score = 0;
    float spread = 0;
    FOR_EACH_SEAT (seat, field->free) {
        float yes = wolf[seat];
        score += yes * (own[seat] + pull[seat] / 2 - logf(yes)) - (1 - yes) * logf(1 - yes);
        spread += yes * (1 - yes);
    }
    // Only the teams of exactly that size count.
    return score - logf(1 + 2 * (float)M_PI * spread) / 2;
}

// False if no team has just those pivots and that size.
static bool weigh_case(const Field *field, Seats pivots_in, int size, Case *result) {
    const Evidence *evidence = field->evidence;
    int missing = size - seats_count(evidence->wolves | pivots_in);
    if (missing < 0 || missing > seats_count(field->free)) {
        return false;
    }
    *result = (Case){.score = size > evidence->size ? evidence->growth : 0};
    Seats team = evidence->wolves;
    bool takes_all = missing == seats_count(field->free);
    FOR_EACH_SEAT (seat, pivots_in | (takes_all ? field->free : 0)) {
        result->score += evidence_gain(evidence, team, seat);
        team |= seat_bit(seat);
    }
    FOR_EACH_SEAT (seat, team) {
        result->wolf[seat] = 1;
    }
    result->score += missing > 0 && !takes_all ? settle(field, team, missing, result->wolf) : 0;
    for (int i = 0; i < evidence->quota_count; i++) {
        Quota quota = evidence->quotas[i];
        result->score += quota_at(quota, expected_among(result->wolf, quota.among));
    }
    return true;
}

static void mix(const Case *cases, int count, float wolf[static SEAT_SLOTS]) {
    float best = -INFINITY;
    for (int i = 0; i < count; i++) {
        best = fmaxf(best, cases[i].score);
    }
    float total = 0;
    memset(wolf, 0, SEAT_SLOTS * sizeof *wolf);
    for (int i = 0; i < count; i++) {
        float weight = expf(cases[i].score - best);
        total += weight;
        for (int seat = 1; seat <= MAX_SEATS; seat++) {
            wolf[seat] += weight * cases[i].wolf[seat];
        }
    }
    for (int seat = 1; seat <= MAX_SEATS; seat++) {
        wolf[seat] /= total;
    }
}

void teams_estimate(const Evidence *evidence, float wolf[static SEAT_SLOTS]) {
    Field field = {.evidence = evidence};
    FOR_EACH_SEAT (seat, evidence->open) {
        FOR_EACH_SEAT (other, evidence->open & ~seat_bit(seat)) {
            field.tie[seat][other] = evidence->pair[seat][other] + evidence->pair[other][seat];
        }
    }
    Seats pivots = find_pivots(&field);
    field.free = evidence->open & ~pivots;
    Case cases[MAX_CASES];
    int count = 0;
    for (int size = evidence->size; size <= evidence->size + evidence->may_grow; size++) {
        Seats pivots_in = 0;
        do {
            count += weigh_case(&field, pivots_in, size, &cases[count]);
            pivots_in = (pivots_in - pivots) & pivots; // the next subset
        } while (pivots_in);
    }
    mix(cases, count, wolf);
}
