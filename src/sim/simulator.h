// Many games, shared among threads and ranks. The totals and records of a run depend only on its
// setup, lineup, seed and game numbers, and its memory does not grow with the number of games.
#pragma once

#include "sim/cluster.h"
#include "sim/playout.h"
#include "system/progress.h"

#include <stdio.h>

// What the author of an outside program should be told.
typedef struct {
    Error first_wrong;
    const char *mute; // a command that has been asked for moves and has never made one
    AgentFault cause; // the commonest
} AgentTrouble;

typedef struct {
    Lineup lineup;
    uint64_t seed;
    int threads; // of this rank
    const Cluster *cluster;
    AgentTrouble *trouble; // kept up to date; may be NULL
} SimPlan;

typedef struct {
    const Setup *setup;
    uint64_t first; // the first game's number
    uint64_t games;
    bool recorded;            // the same on every rank
    FILE *records;            // rank 0 writes them here, in order
    const Progress *progress; // may be NULL
} SimJob;

typedef struct Simulator Simulator;

Simulator *simulator_new(const SimPlan *plan);
void simulator_free(Simulator *simulator);

// Adds the job's games to `totals`, on every rank. False if Ctrl-C, a failed write of the records
// or a mute agent cut it short: what was added is then exactly the job's first so many games.
bool simulator_run(Simulator *simulator, const SimJob *job, Totals *totals);
