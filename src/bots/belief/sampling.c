// Metropolis sampling of teams, for tables with too many to list. Rival claims split the teams
// into camps that a walk seldom leaves, so there are many short walks, each cooled from random.
#include "base/rng.h"
#include "bots/belief/teams.h"

#include <math.h>

enum {
    WALKS = 32,
    COOLING_STEPS = 192,
    KEPT_STEPS = MAX_TEAMS / WALKS,
};

// How much more `next` scores than `team`. They differ by at most one seat each way.
static float change_of(const Evidence *evidence, Seats team, Seats next) {
    Seats kept = team & next;
    float change = 0;
    if (next & ~kept) {
        change += evidence_gain(evidence, kept, seats_first(next & ~kept)) + evidence->growth;
    }
    if (team & ~kept) {
        change -= evidence_gain(evidence, kept, seats_first(team & ~kept)) + evidence->growth;
    }
    for (int i = 0; i < evidence->quota_count; i++) {
        change += quota_score(evidence->quotas[i], next) - quota_score(evidence->quotas[i], team);
    }
    return change;
}

// Each proposal is as likely as its reverse.
static Seats propose(const Evidence *evidence, Seats team, Rng *rng) {
    if (evidence->may_grow && rng_coin(rng)) {
        Seats next = team ^ seat_bit(rng_seat(rng, evidence->open));
        int extra = seats_count(next) - evidence->size;
        return extra == 0 || extra == 1 ? next : team;
    }
    int leaving = rng_seat(rng, team & evidence->open);
    int joining = rng_seat(rng, evidence->open & ~team);
    return leaving && joining ? team ^ seat_bit(leaving) ^ seat_bit(joining) : team;
}

static Seats step(const Evidence *evidence, Seats team, float coldness, Rng *rng) {
    Seats next = propose(evidence, team, rng);
    float change = change_of(evidence, team, next) * coldness;
    return change >= 0 || (float)rng_unit(rng) < expf(change) ? next : team;
}

void teams_sample(Teams *teams, const Evidence *evidence) {
    Rng rng = {0};
    teams->count = 0;
    for (int walk = 0; walk < WALKS; walk++) {
        Seats team = evidence->wolves;
        while (seats_count(team) < evidence->size) {
            team |= seat_bit(rng_seat(&rng, evidence->open & ~team));
        }
        for (int i = 0; i < COOLING_STEPS; i++) {
            team = step(evidence, team, (float)i / COOLING_STEPS, &rng);
        }
        for (int i = 0; i < KEPT_STEPS; i++) {
            team = step(evidence, team, 1, &rng);
            teams->members[teams->count] = team;
            teams->score[teams->count++] = 0;
        }
    }
}
