// The possible teams of wolves with their weights, and each seat's chance of being in the team.
#pragma once

#include "bots/belief/evidence.h"

enum {
    MAX_TEAMS = 4096,
    TEAM_BLOCK = 4, // teams are written this many at a time, so there is a little room to spare
};

typedef struct {
    int count;
    Seats members[MAX_TEAMS + TEAM_BLOCK];
    float score[MAX_TEAMS + TEAM_BLOCK]; // a log weight
} Teams;

// Lists every team that is not ruled out for certain, in an order that no weight affects.
// False if they do not fit.
bool teams_list(Teams *teams, const Evidence *evidence);

// Weighs every team, or estimates if they do not fit in a list.
void teams_chances(const Evidence *evidence, float wolf[static SEAT_SLOTS]);

// The same chances to within a few points, at a cost that grows only as the square of the seats.
void teams_estimate(const Evidence *evidence, float wolf[static SEAT_SLOTS]);
